import { and, eq } from "drizzle-orm";
import { ok, type Result, refuse } from "#lib/result.ts";
import { atomically, type Database, type Statement } from "../db/database.ts";
import { subscriptions } from "../db/schema.ts";
import type { Identity } from "../players/schemas.ts";
import { isBrowserKey } from "./keys.ts";
import type { Subscription } from "./schemas.ts";

export const dropEndpoint = (db: Database, playerId: string, endpoint: string): Statement =>
  db
    .delete(subscriptions)
    .where(and(eq(subscriptions.playerId, playerId), eq(subscriptions.endpoint, endpoint)));

/** Players who share a browser share its subscription. */
export async function subscribe(
  db: Database,
  players: Pick<Identity, "id" | "deviceId">[],
  { endpoint, keys, language = "en" }: Subscription & { language?: string | undefined },
  site: string,
): Promise<Result<void>> {
  if (!(await isBrowserKey(keys.p256dh))) return refuse("invalid", "account.bad-push-key");
  const fields = { endpoint, ...keys, site, language };
  await atomically(
    db,
    players.flatMap(({ id, deviceId }) => [
      // A browser that signed in afresh is a new device with its old endpoint, and must not be told twice.
      dropEndpoint(db, id, endpoint),
      db
        .insert(subscriptions)
        .values({ playerId: id, deviceId, ...fields })
        .onConflictDoUpdate({ target: [subscriptions.playerId, subscriptions.deviceId], set: fields }),
    ]),
  );
  return ok(undefined);
}

/** One device's, or all of the player's. */
export const unsubscribe = (db: Database, playerId: string, deviceId?: string): Statement =>
  db
    .delete(subscriptions)
    .where(
      and(
        eq(subscriptions.playerId, playerId),
        deviceId === undefined ? undefined : eq(subscriptions.deviceId, deviceId),
      ),
    );

export const subscriptionsOf = (db: Database, playerId: string) =>
  db.select().from(subscriptions).where(eq(subscriptions.playerId, playerId));
