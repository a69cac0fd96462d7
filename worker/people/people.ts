// Whom a player knows here, and so who may invite them.
import { and, desc, eq, inArray, ne, sql } from "drizzle-orm";
import { ok, type Result, refuse } from "#lib/result.ts";
import { type Database, listOf } from "../db/database.ts";
import { blocks, clubs, members, opponents, players } from "../db/schema.ts";
import type { Player } from "../players/schemas.ts";
import { blockedBy } from "./blocks.ts";
import type { People } from "./schemas.ts";

const [OPPONENTS, FELLOWS] = [30, 200];

const clubsWith = (playerId: string) => sql`(SELECT club_id FROM ${members} WHERE player_id = ${playerId})`;

export async function readPeople(db: Database, playerId: string): Promise<People> {
  const who = { id: players.id, name: players.name };
  const [met, fellows, blocked, [own]] = await Promise.all([
    db
      .select({ ...who, playedAt: opponents.lastAt })
      .from(opponents)
      .crossJoin(players)
      .where(
        and(
          eq(opponents.playerId, playerId),
          eq(players.id, opponents.opponentId),
          eq(players.banned, false),
        ),
      )
      .orderBy(desc(opponents.lastAt))
      .limit(OPPONENTS),
    db
      .select({
        ...who,
        club: sql<string>`(SELECT ${clubs}.name FROM ${clubs} WHERE ${clubs}.id = club_id)`.as("club"),
      })
      .from(members)
      .crossJoin(players)
      .where(
        and(
          inArray(members.clubId, clubsWith(playerId)),
          eq(players.id, members.playerId),
          ne(players.id, playerId),
          eq(players.banned, false),
        ),
      )
      .limit(FELLOWS),
    blockedBy(db, playerId),
    db.select().from(players).where(eq(players.id, playerId)),
  ]);
  const known = new Map<string, People["people"][number]>(met.map((one) => [one.id, { ...one, club: null }]));
  for (const fellow of fellows.sort((a, b) => a.name.localeCompare(b.name)))
    known.set(fellow.id, { playedAt: null, ...known.get(fellow.id), ...fellow });
  for (const { id } of blocked) known.delete(id);
  return { people: [...known.values()], blocked, anyoneMayInvite: own?.anyoneMayInvite ?? false };
}

export async function setAnyoneMayInvite(
  db: Database,
  playerId: string,
  anyoneMayInvite: boolean,
): Promise<void> {
  await db.update(players).set({ anyoneMayInvite }).where(eq(players.id, playerId));
}

/** How a viewer stands with another player. */
export async function readTies(db: Database, viewerId: string | undefined, playerId: string) {
  if (!viewerId) return { invitable: false, blocked: false };
  const [found, blocked] = await Promise.all([
    findInvitees(db, viewerId, [playerId]),
    db.$count(blocks, and(eq(blocks.playerId, viewerId), eq(blocks.blockedId, playerId))),
  ]);
  return { invitable: found.ok, blocked: blocked > 0 };
}

/** These players, if the host may invite every one of them. */
export async function findInvitees(db: Database, hostId: string, ids: string[]): Promise<Result<Player[]>> {
  if (ids.includes(hostId)) return refuse("invalid", "people.invite-yourself");
  if (new Set(ids).size < ids.length) return refuse("invalid", "people.invite-twice");
  const exists = (query: ReturnType<typeof sql>) => sql`EXISTS (SELECT 1 FROM ${query})`.mapWith(Boolean);
  const found = await db
    .select({
      player: players,
      blocks: exists(sql`${blocks} WHERE player_id = players.id AND blocked_id = ${hostId}`),
      isBlocked: exists(sql`${blocks} WHERE player_id = ${hostId} AND blocked_id = players.id`),
      hasMet: exists(sql`${opponents} WHERE player_id = players.id AND opponent_id = ${hostId}`),
      isFellow: exists(sql`${members} WHERE player_id = players.id AND club_id IN ${clubsWith(hostId)}`),
    })
    .from(players)
    .where(inArray(players.id, listOf(ids)));
  if (found.length < ids.length) return refuse("not-found", "account.no-player");
  for (const { player, ...ties } of found) {
    const { name } = player;
    if (player.banned) return refuse("not-allowed", "people.banned", { name });
    if (ties.blocks) return refuse("not-allowed", "people.blocks-you", { name });
    if (ties.isBlocked) return refuse("not-allowed", "people.you-blocked", { name });
    if (!player.anyoneMayInvite && !ties.hasMet && !ties.isFellow)
      return refuse("not-allowed", "people.stranger", { name });
  }
  return ok(found.map(({ player: { id, name } }) => ({ id, name })));
}
