// The page's side of the service worker: starting it, and moving to a new version when that costs the player nothing.
import { i18n } from "#i18n/i18n.ts";
import type { PageIsOpen } from "../service-worker/wishes.ts";

/** By then the page has asked for what it needs itself. */
const SETTLING_MS = 1000;
const PATIENCE_MS = 10_000;

const script = document.querySelector<HTMLScriptElement>("script[type=module]")?.getAttribute("src") ?? "";
let isOutdated = false;

/** For moments when nothing is half done, such as arriving at Home. */
export function reloadIfOutdated(): void {
  if (isOutdated) location.reload();
}

async function compareVersions(): Promise<void> {
  isOutdated = !(await (await fetch("/")).text()).includes(script.replace(/.*\//, ""));
  if (navigator.userActivation?.hasBeenActive === false) reloadIfOutdated();
}

/** A plain reload would bring back the version that is kept, so this first waits for any newer one. */
export async function reloadAsNewest(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update().catch(() => {});
  if (registration?.installing ?? registration?.waiting)
    await new Promise((resolve) => {
      navigator.serviceWorker.addEventListener("controllerchange", resolve);
      setTimeout(resolve, PATIENCE_MS);
    });
  location.reload();
}

export async function startServiceWorker(): Promise<void> {
  const workers = navigator.serviceWorker;
  workers.addEventListener("controllerchange", () => compareVersions().catch(() => {}));
  await workers.register(i18n.locale === "en" ? "/sw.js" : `/sw.js?language=${i18n.locale}`);
  const registration = await workers.ready;
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    if (location.pathname === "/") reloadIfOutdated();
    registration.update().catch(() => {});
  });
  await new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
  registration.active?.postMessage({ script } satisfies PageIsOpen);
}
