// The service worker of release 0.1.0, with its types taken out.

const CACHE = "offline";
const OFFLINE_PAGE = "/offline/";
const KEPT = [OFFLINE_PAGE, "/offline/page.css", "/offline/page.js", "/icon.svg"];

self.addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(KEPT)));
  void self.skipWaiting();
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  const standIn = event.request.mode === "navigate" ? OFFLINE_PAGE : KEPT.find((path) => path === pathname);
  if (!standIn) return;
  event.respondWith(
    fetch(event.request).catch(async () => (await caches.match(standIn)) ?? Response.error()),
  );
});

async function updateBadge() {
  const { tables } = await (await fetch("/api/me/tables")).json();
  await self.navigator.setAppBadge(tables.filter(({ yourTurn, solo }) => yourTurn && !solo).length);
}

self.addEventListener("push", (event) => {
  if (!event.data) return;
  const { title, body, tableId, playerId } = event.data.json();
  // `as` lets a shared browser switch to the player that the notice is for.
  const data = `/t/${tableId}?as=${playerId}`;
  const shown = self.registration.showNotification(title, {
    body,
    data,
    tag: tableId,
    icon: "/icons/192.png",
  });
  event.waitUntil(Promise.allSettled([shown, updateBadge()]));
});

async function openTable(path) {
  const url = new URL(path, self.location.origin);
  const windows = await self.clients.matchAll({ type: "window" });
  const open = windows.find((window) => new URL(window.url).pathname === url.pathname);
  await (open ? (await open.focus()).navigate(url) : self.clients.openWindow(url));
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data));
});
