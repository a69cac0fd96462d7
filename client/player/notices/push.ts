import { i18n } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { DAY } from "#lib/time.ts";
import type { MessageId } from "#messages/message.ts";
import { ApiError, api } from "../../net/api.ts";
import type { Wishes, WishesPath } from "../../service-worker/wishes.ts";
import { remember } from "../../ui/storage.ts";
import { openTable } from "../inbox.ts";
import { me } from "../me.ts";
import { homeScreenAdvice, needsHomeScreen } from "./ios.ts";

const language = i18n.locale;
const WISHES: WishesPath = "/notice-wishes";
/** A push service can drop a subscription without the browser knowing, so the server is asked now and then. */
const CHECK_EVERY = 7 * DAY;

const hasPush = () => "PushManager" in window && "Notification" in window && Boolean(navigator.serviceWorker);

/** Why this browser cannot have notices, or null if it can. */
export function whyNoNotices(): string | null {
  if (needsHomeScreen()) return homeScreenAdvice();
  if (!hasPush()) return t`This browser cannot show notices.`;
  return Notification.permission === "denied"
    ? t`Notices are blocked in this browser’s settings for the site.`
    : null;
}

const refused = (reason: MessageId) => new ApiError(403, { code: "no-notices", reason });
const pushManager = async () => (await navigator.serviceWorker.ready).pushManager;

const readWishes = async (): Promise<Wishes> =>
  (await caches.match(WISHES).catch(() => undefined))?.json() ?? { players: {} };

async function changeWishes(change: Partial<Wishes>): Promise<void> {
  const old = await readWishes();
  const wishes = { ...old, ...change, players: { ...old.players, ...change.players } };
  // Without storage, notices still work, and are only checked more often.
  await caches
    .open("notices")
    .then((cache) => cache.put(WISHES, new Response(JSON.stringify(wishes))))
    .catch(() => {});
}

/** Subscribes for this player and all others here who want notices. `afresh` gives up the old subscription first. */
async function subscribe(playerId: string, publicKey: string, afresh: boolean): Promise<void> {
  const manager = await pushManager();
  const ask = () => manager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey });
  const replace = async () => {
    await (await manager.getSubscription())?.unsubscribe();
    return ask();
  };
  // A subscription made with another key, by an earlier install at this address, stands in the way.
  const made = await (afresh ? replace() : ask().catch(replace)).catch(() => {
    throw refused("device.no-push-service");
  });
  const { endpoint } = made;
  const { p256dh = "", auth = "" } = made.toJSON().keys ?? {};
  const players = { ...(await readWishes()).players, [playerId]: true };
  const wanting = Object.keys(players).filter((id) => players[id]);
  await api("PUT /browser/push", {
    json: { subscription: { endpoint, keys: { p256dh, auth } }, players: wanting, language },
  });
  await changeWishes({ players, publicKey, endpoint, language, checkedAt: Date.now() });
}

async function offerAgain(playerId: string): Promise<false> {
  remember(`offered:notices:${playerId}`, null);
  await changeWishes({ players: { [playerId]: false } });
  return false;
}

async function check(playerId: string, thoroughly: boolean): Promise<boolean> {
  if (!hasPush()) return false;
  const wishes = await readWishes();
  const wanted = wishes.players[playerId];
  if (Notification.permission !== "granted") return wanted ? offerAgain(playerId) : false;
  if (wanted === false && !thoroughly) return false;
  const held = (await (await pushManager()).getSubscription())?.endpoint;
  const unchanged = held !== undefined && held === wishes.endpoint;
  const isRecent = Date.now() - (wishes.checkedAt ?? 0) < CHECK_EVERY;
  if (wanted && unchanged && wishes.language === language && isRecent && !thoroughly) return true;

  const { publicKey, endpoint, language: known } = await api("GET /me/push");
  if (endpoint === held && known === language) {
    await changeWishes({
      players: { [playerId]: true },
      publicKey,
      endpoint,
      language,
      checkedAt: Date.now(),
    });
    return true;
  }
  if (endpoint === null && !wanted) return wanted === undefined && offerAgain(playerId);
  // If the server has dropped what the browser still holds, the push service has called it dead.
  return subscribe(playerId, publicKey, unchanged && endpoint === null).then(
    () => true,
    (error) => {
      if (error instanceof ApiError && error.retryable) throw error;
      return offerAgain(playerId);
    },
  );
}

/** Checks run one after another, so that two never both replace the subscription. */
let checking: Promise<unknown> = Promise.resolve();

/**
 * Repairs a lost subscription if it can, and otherwise has notices offered again.
 * Unless `thoroughly`, it seldom asks the server when the browser's subscription is as it was.
 */
export function noticesAreOn({ thoroughly = false } = {}): Promise<boolean> {
  const playerId = me.peek()?.id;
  const answer = checking.then(() => playerId !== undefined && check(playerId, thoroughly));
  checking = answer.catch(() => {});
  return answer;
}

export async function turnNoticesOn(playerId: string): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") throw refused("device.notices-refused");
  await subscribe(playerId, (await api("GET /me/push")).publicKey, false);
  followNotices();
}

/** The browser stays subscribed, since another player may share it. */
export async function turnNoticesOff(playerId: string): Promise<void> {
  await api("DELETE /me/push");
  await changeWishes({ players: { [playerId]: false } });
}

async function clearOpenTable(): Promise<void> {
  const [table, player] = [openTable.peek(), me.peek()];
  if (!table || !player || document.hidden) return;
  const shown = await (await navigator.serviceWorker.ready).getNotifications();
  for (const notice of shown) if (notice.data === `/t/${table.id}?as=${player.id}`) notice.close();
}

let following = false;

/** For as long as the page is open, keeps each player subscribed and takes a table's notices away when it is seen. */
export function followNotices(): void {
  if (following || !hasPush()) return;
  following = true;
  const clear = () => void clearOpenTable().catch(() => {});
  me.subscribe(() => {
    noticesAreOn().catch(() => {});
    clear();
  });
  openTable.subscribe(clear);
  document.addEventListener("visibilitychange", clear);
}
