// Keeps the app's own files, so that it opens at once and with no network. All are static, so none costs a request to
// the Worker. Nothing from the API is kept here.
import { PrecacheController, type PrecacheEntry } from "workbox-precaching";
import { PAGES } from "#lib/pages.ts";
import { inLanguage } from "#messages/languages.ts";
import { language } from "./language.ts";
import type { PageIsOpen } from "./wishes.ts";

declare const self: ServiceWorkerGlobalScope;
/** From the build. The page is last, and they are fetched in order, so whenever the page is kept, so is the rest. */
declare const APP_FILES: (PrecacheEntry & { hasWords?: boolean })[];

const files = new PrecacheController({ cacheName: "app" });
files.addToCacheList(
  APP_FILES.map(({ hasWords, ...file }) =>
    hasWords ? { ...file, url: inLanguage(file.url, language) } : file,
  ),
);

// A later version is fetched whole before it takes over. The first is not, since notices would have to wait for that.
self.addEventListener("install", (event) => {
  if (self.registration.active) void files.install(event);
  void self.skipWaiting();
});

self.addEventListener("activate", (event) =>
  // Release 0.1.0 kept a page in that cache.
  event.waitUntil(Promise.all([self.clients.claim(), caches.delete("offline")])),
);

/** An earlier version's files stay for as long as a page that might ask for them is open. */
async function tidy(event: ExtendableEvent, { script }: PageIsOpen): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const isUpdating = self.registration.installing ?? self.registration.waiting;
  if (pages.length === 1 && files.getCacheKeyForURL(script) && !isUpdating) await files.activate(event);
}

async function fillOrTidy(event: ExtendableMessageEvent): Promise<unknown> {
  if (await files.matchPrecache("/")) return tidy(event, event.data);
  // Workbox stores files only for an event of this name.
  return files.install(
    Object.assign(new ExtendableEvent("install"), { waitUntil: event.waitUntil.bind(event) }),
  );
}

self.addEventListener("message", (event) => {
  if (event.data?.script) event.waitUntil(fillOrTidy(event));
});

async function answerWithPage(request: Request, path: string): Promise<Response> {
  const page = await files.matchPrecache("/");
  // The Worker mends a link that has punctuation after it, and says when there is no such page.
  const isPlain = path === "/" || (PAGES.test(path) && /^[\w/-]+$/.test(path));
  if (page && isPlain) return page;
  return fetch(request).catch(() => page ?? Response.error());
}

const answerWithFile = async (request: Request): Promise<Response> =>
  (await caches.match(files.getCacheKeyForURL(request.url) ?? request.url, { ignoreVary: true })) ??
  fetch(request);

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET" || pathname.startsWith("/api/")) return;
  if (request.mode === "navigate") event.respondWith(answerWithPage(request, pathname));
  else if (pathname.startsWith("/assets/") || files.getCacheKeyForURL(request.url))
    event.respondWith(answerWithFile(request));
});
