import type { Notice } from "#api";
import type { Answer } from "../net/endpoints.ts";
import { language } from "./language.ts";
import type { TestArrived, Wishes, WishesPath } from "./wishes.ts";

declare const self: ServiceWorkerGlobalScope;

const WISHES: WishesPath = "/notice-wishes";
const TEST_ARRIVED: TestArrived = "test-notice-arrived";

async function updateBadge(): Promise<void> {
  if (!self.navigator.setAppBadge) return;
  const { tables }: Answer<"GET /me/tables"> = await (await fetch("/api/me/tables")).json();
  await self.navigator.setAppBadge(tables.filter(({ yourTurn, solo }) => yourTurn && !solo).length);
}

async function show({ title, body, tableId, playerId }: Notice): Promise<void> {
  const options = {
    body,
    // `as` lets a shared browser switch to the player that the notice is for.
    data: `${tableId ? `/t/${tableId}` : "/me"}?as=${playerId}`,
    tag: `${tableId}:${playerId}`,
    // Without this, a notice that replaces another is silent.
    renotify: true,
    icon: "/icons/192.png",
  };
  await self.registration.showNotification(title, options);
  if (!tableId) for (const page of await self.clients.matchAll()) page.postMessage(TEST_ARRIVED);
}

self.addEventListener("push", (event) => {
  if (event.data) event.waitUntil(Promise.allSettled([show(event.data.json()), updateBadge()]));
});

/** If this fails, the next page to open tries again. */
async function subscribeAgain(): Promise<void> {
  const wishes: Wishes | undefined = await (await caches.match(WISHES))?.json();
  const players = Object.keys(wishes?.players ?? {}).filter((id) => wishes?.players[id]);
  if (!wishes?.publicKey || players.length === 0) return;
  // This gives the new subscription if the browser has already made one.
  const subscription = await self.registration.pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: wishes.publicKey,
  });
  await fetch("/api/browser/push", {
    method: "PUT",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ subscription, players, language }),
  });
}

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(subscribeAgain()));

async function openTable(path: string): Promise<void> {
  const url = new URL(path, self.location.origin);
  const windows = await self.clients.matchAll({ type: "window" });
  const open = windows.find((window) => new URL(window.url).pathname === url.pathname);
  await (open ? (await open.focus()).navigate(url) : self.clients.openWindow(url));
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data));
});
