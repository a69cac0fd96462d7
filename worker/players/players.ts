import { and, eq, inArray, sql } from "drizzle-orm";
import { randomCode } from "#lib/codes.ts";
import type { Database, Statement } from "../db/database.ts";
import { devices, players } from "../db/schema.ts";
import { newDevice } from "./devices.ts";
import type { Player } from "./schemas.ts";

export async function createPlayer(
  db: Database,
  name: string,
  deviceLabel: string,
): Promise<{ player: Player; token: string }> {
  const player = { id: randomCode(16), name };
  const { row, token } = await newDevice(player.id, deviceLabel);
  await db.batch([
    db.insert(players).values({ ...player, createdAt: Date.now() }),
    db.insert(devices).values(row),
  ]);
  return { player, token };
}

export async function renamePlayer(db: Database, id: string, name: string): Promise<void> {
  await db.update(players).set({ name }).where(eq(players.id, id));
}

/** What a table needs to know of a player whose account has changed. */
export interface Account {
  name: string;
  banned: boolean;
  /** The devices that may act for them. */
  deviceIds: string[];
}

/** By id. A player who is gone is left out. */
export async function accountsOf(db: Database, ids: string[]): Promise<Map<string, Account>> {
  const wanted = sql`(SELECT value FROM json_each(${JSON.stringify(ids)}))`;
  const [found, signedIn] = await db.batch([
    db.select().from(players).where(inArray(players.id, wanted)),
    db
      .select({ id: devices.id, playerId: devices.playerId })
      .from(devices)
      .where(inArray(devices.playerId, wanted)),
  ]);
  return new Map(
    found.map(({ id, name, banned }) => {
      const own = banned ? [] : signedIn.filter(({ playerId }) => playerId === id);
      return [id, { name, banned, deviceIds: own.map((device) => device.id) }];
    }),
  );
}

/** Null if the player is gone. */
export const accountOf = async (db: Database, id: string): Promise<Account | null> =>
  (await accountsOf(db, [id])).get(id) ?? null;

export const setHidden = (db: Database, id: string, hidden: boolean): Statement =>
  db.update(players).set({ hidden }).where(eq(players.id, id));

export const isHidden = async (db: Database, id: string): Promise<boolean> =>
  (await db.$count(players, and(eq(players.id, id), eq(players.hidden, true)))) > 0;

/** Whether the player exists, and shows their games to strangers. */
export const isPublic = async (db: Database, id: string): Promise<boolean> =>
  (await db.$count(players, and(eq(players.id, id), eq(players.hidden, false), eq(players.banned, false)))) >
  0;
