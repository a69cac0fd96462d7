import { encryptNotification, vapidHeaders } from "@block65/webcrypto-web-push";
import { sha256 } from "#lib/codes.ts";
import { logError } from "#lib/log.ts";
import { DAY, SECOND } from "#lib/time.ts";
import { type Wording, wordingIn } from "#messages/wording.ts";
import { atomically, type Database } from "../db/database.ts";
import type { subscriptions } from "../db/schema.ts";
import type { Identity } from "../players/schemas.ts";
import { countFailure } from "./failures.ts";
import { type PushKeys, pushKeys } from "./keys.ts";
import type { Delivery, Notice } from "./schemas.ts";
import { NO_ANSWER, outcomeOf, serviceOf, toBytes } from "./services.ts";
import { dropEndpoint, subscriptionsOf } from "./subscriptions.ts";

type Device = typeof subscriptions.$inferSelect;

const PATIENCE = 10 * SECOND;
/** How long the push service keeps a notice for a device that is switched off. */
const LIFE = 3 * DAY;

/** A waiting notice is replaced by a later one with its topic. Players who share a browser share an endpoint. */
const topicOf = async ({ tableId, playerId }: Notice) =>
  (await sha256(`${tableId}:${playerId}`)).slice(0, 32);

async function requestFor({ endpoint, p256dh, auth, site }: Device, notice: Notice, keys: PushKeys) {
  const to = { endpoint, expirationTime: null, keys: { p256dh, auth } };
  // Apple insists on an https or mailto subject, and is reported to refuse some topics.
  const signed = await vapidHeaders(to, { ...keys, subject: `https://${new URL(site).host}` });
  const headers = {
    ...signed.headers,
    ...(serviceOf(endpoint) !== "Apple" && { topic: await topicOf(notice) }),
    ttl: String(LIFE / SECOND),
    urgency: "high",
    "content-encoding": "aes128gcm",
    "content-type": "application/octet-stream",
  };
  return { method: "POST", headers, body: await encryptNotification(to, toBytes(notice), { pad: false }) };
}

/** The push service's status. */
async function post(to: Device, notice: Notice, keys: PushKeys): Promise<number> {
  // A restored backup is the one way that an endpoint or its keys could be stored unchecked.
  if (!serviceOf(to.endpoint)) return 410;
  const request = await requestFor(to, notice, keys).catch(() => null);
  if (!request) return 400;
  // Not AbortSignal.timeout, which would keep the table awake for the full time.
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE);
  try {
    const response = await fetch(to.endpoint, { ...request, redirect: "manual", signal: patience.signal });
    await response.body?.cancel();
    return response.status;
  } catch {
    return NO_ANSWER;
  } finally {
    clearTimeout(timer);
  }
}

/** A failure is logged by its service and status alone: an endpoint and a table's id are both secrets. */
async function deliver(db: Database, to: Device, notice: Notice, keys: PushKeys): Promise<Delivery> {
  const status = await post(to, notice, keys);
  const delivery = { outcome: outcomeOf(status), service: serviceOf(to.endpoint) ?? "unknown", status };
  if (delivery.outcome === "sent") return delivery;
  logError("notice-failed", "The push service did not take a notice.", delivery);
  const dropped = delivery.outcome === "gone" ? [dropEndpoint(db, to.playerId, to.endpoint)] : [];
  // If this fails, the next notice finds the same again.
  await atomically(db, [countFailure(db, delivery.service, status), ...dropped]).catch(() => {});
  return delivery;
}

/** `later` only if no device took it, so that trying again can never tell a device twice. */
export async function push(
  db: Database,
  files: Fetcher,
  playerId: string,
  describe: (say: Wording) => Notice,
): Promise<"done" | "nowhere" | "later"> {
  const devices = await subscriptionsOf(db, playerId);
  if (devices.length === 0) return "nowhere";
  const keys = await pushKeys(db);
  const deliveries = await Promise.all(
    devices.map(async (device) =>
      deliver(db, device, describe(await wordingIn(files, device.language)), keys),
    ),
  );
  const outcomes = deliveries.map(({ outcome }) => outcome);
  return outcomes.includes("later") && !outcomes.includes("sent") ? "later" : "done";
}

/** To the device that asks. Null if it has no subscription. */
export async function pushTest(db: Database, files: Fetcher, who: Identity): Promise<Delivery | null> {
  const device = (await subscriptionsOf(db, who.id)).find(({ deviceId }) => deviceId === who.deviceId);
  if (!device) return null;
  const say = await wordingIn(files, device.language);
  const reason = "notice.test";
  const body = say({ reason: "notice.test-body", params: { you: who.name } });
  const notice = { title: say(reason), body, tableId: null, playerId: who.id, reason } as const;
  return deliver(db, device, notice, await pushKeys(db));
}
