import { and, eq, inArray, sql } from "drizzle-orm";
import { randomCode, randomSecret, sha256 } from "#lib/codes.ts";
import { DAY } from "#lib/time.ts";
import { type Database, prepared } from "../db/database.ts";
import { devices, players, settings } from "../db/schema.ts";
import { RESTORING } from "../db/settings.ts";
import type { Identity, Player } from "./schemas.ts";

/** A device's row, and the token that only the device will hold. */
export async function newDevice(playerId: string, label: string) {
  const token = randomSecret();
  const now = Date.now();
  const tokenHash = await sha256(token);
  return { token, row: { tokenHash, id: randomCode(10), playerId, label, createdAt: now, seenAt: now } };
}

const deviceQuery = prepared((db) =>
  db
    .select({
      id: players.id,
      name: players.name,
      deviceId: devices.id,
      seenAt: devices.seenAt,
      banned: players.banned,
      restoring: sql`EXISTS (SELECT 1 FROM ${settings} WHERE settings.name = ${RESTORING})`.mapWith(Boolean),
    })
    .from(devices)
    .innerJoin(players, eq(players.id, devices.playerId))
    .where(eq(devices.tokenHash, sql.placeholder("tokenHash"))),
);

/** Whose token this is. `rested` says that it is the device's first use for a day or more. */
export async function identify(
  db: Database,
  token: string,
): Promise<{ identity: Identity; rested: boolean; banned: boolean; restoring: boolean } | null> {
  const tokenHash = await sha256(token);
  const [found] = await deviceQuery(db).all({ tokenHash });
  if (!found) return null;
  const { seenAt, banned, restoring, ...identity } = found;
  const rested = Date.now() - seenAt >= DAY;
  if (rested) await db.update(devices).set({ seenAt: Date.now() }).where(eq(devices.tokenHash, tokenHash));
  return { identity, rested, banned, restoring };
}

interface HeldToken {
  token: string;
  deviceId: string;
  player: Player;
}

/** Those of these tokens that sign someone in, in order. */
export async function readTokens(db: Database, tokens: string[]): Promise<HeldToken[]> {
  const hashes = await Promise.all(tokens.map(sha256));
  const found = await db
    .select({ hash: devices.tokenHash, deviceId: devices.id, id: players.id, name: players.name })
    .from(devices)
    .innerJoin(players, eq(players.id, devices.playerId))
    .where(inArray(devices.tokenHash, hashes));
  return tokens.flatMap((token, i) =>
    found
      .filter(({ hash }) => hash === hashes[i])
      .map(({ deviceId, id, name }) => ({ token, deviceId, player: { id, name } })),
  );
}

/** The devices that these tokens sign in, but for those of banned players. */
export async function devicesOf(db: Database, tokens: string[]): Promise<Identity[]> {
  return db
    .selectDistinct({ id: players.id, name: players.name, deviceId: devices.id })
    .from(devices)
    .innerJoin(players, eq(players.id, devices.playerId))
    .where(and(inArray(devices.tokenHash, await Promise.all(tokens.map(sha256))), eq(players.banned, false)));
}

/** The players that these tokens sign in, each once, in order. */
export async function ownersOf(db: Database, tokens: string[]): Promise<HeldToken[]> {
  const held = await readTokens(db, tokens);
  return held.filter(({ player }, i) => held.findIndex((owner) => owner.player.id === player.id) === i);
}

/** A device has a row for each time that it has signed in. */
export const listDevices = (db: Database, playerId: string) =>
  db
    .select({
      id: devices.id,
      label: devices.label,
      createdAt: sql<number>`min(${devices.createdAt})`,
      seenAt: sql<number>`max(${devices.seenAt})`,
    })
    .from(devices)
    .where(eq(devices.playerId, playerId))
    .groupBy(devices.id)
    .orderBy(sql`min(${devices.createdAt})`);

const BROWSERS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Mac OS/,
  Linux: /Linux|CrOS/,
};

/** Such as "Safari on iPhone": enough for a player to tell their devices apart. */
export function labelDevice(userAgent = ""): string {
  const first = (patterns: Record<string, RegExp>) =>
    Object.entries(patterns).find(([, pattern]) => pattern.test(userAgent))?.[0];
  const [browser, system] = [first(BROWSERS), first(SYSTEMS)];
  return system ? `${browser ?? "An app"} on ${system}` : (browser ?? "A program");
}
