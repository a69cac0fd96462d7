// Making, reading and looking after a club. To anyone but a member, a club is not there.
import { and, eq, type SQLWrapper, sql } from "drizzle-orm";
import { randomCode } from "#lib/codes.ts";
import { LIMITS } from "#lib/limits.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import { atomically, type Database, type Statement } from "../db/database.ts";
import {
  clubDays,
  clubInvites,
  clubs,
  clubTables,
  clubTallies,
  listings,
  members,
  players,
} from "../db/schema.ts";
import { CLUB_ID_LENGTH, type Club, INVITE_LENGTH, type OwnClub } from "./schemas.ts";

export const NO_CLUB = refuse("not-found", "club.no-club");
export const NOT_OWNER = refuse("not-allowed", "club.owners-only");
export const TOO_MANY_CLUBS = refuse("club-limit", "club.too-many", { most: LIMITS.clubsEach });

export type Member = typeof members.$inferSelect & { name: string; hidden: boolean };

/** A club as one of its members has it. Banned members are left out for as long as they are banned. */
export type OpenClub = typeof clubs.$inferSelect & { members: Member[]; you: Member };

export async function membersOf(db: Database, clubId: string): Promise<Member[]> {
  const rows = await db
    .select({ member: members, name: players.name, hidden: players.hidden })
    .from(members)
    .crossJoin(players)
    .where(and(eq(members.clubId, clubId), eq(players.id, members.playerId), eq(players.banned, false)));
  // SQLite would count each row again for sorting it.
  return rows.map(({ member, ...rest }) => ({ ...member, ...rest })).sort((a, b) => a.joinedAt - b.joinedAt);
}

export async function openClub(
  db: Database,
  id: string,
  playerId: string | undefined,
): Promise<Result<OpenClub>> {
  const [[club], all] = await Promise.all([
    db.select().from(clubs).where(eq(clubs.id, id)),
    membersOf(db, id),
  ]);
  const you = all.find((member) => member.playerId === playerId);
  return club && you ? ok({ ...club, members: all, you }) : NO_CLUB;
}

export const isMember = async (db: Database, clubId: string, playerId: string): Promise<boolean> =>
  (await db.$count(members, and(eq(members.clubId, clubId), eq(members.playerId, playerId)))) > 0;

export const viewClub = ({ id, name, invite, members }: OpenClub, site: string): Club => ({
  id,
  name,
  invite,
  url: new URL(`/c/${invite}`, site).href,
  members: members.map(({ playerId, name, role }) => ({ id: playerId, name, role })),
});

export const clubsOf = (db: Database, playerId: string): Promise<OwnClub[]> =>
  db
    .select({ id: clubs.id, name: clubs.name, role: members.role })
    .from(members)
    .innerJoin(clubs, eq(clubs.id, members.clubId))
    .where(eq(members.playerId, playerId))
    .orderBy(members.joinedAt);

export const hasRoomForClub = (playerId: string) =>
  sql`(SELECT count(*) FROM ${members} WHERE player_id = ${playerId}) < ${LIMITS.clubsEach}`;

/** A club with no members yet, unless its founder is in as many as they may be. */
export function newClub(db: Database, name: string, founderId: string) {
  const [id, invite] = [randomCode(CLUB_ID_LENGTH), randomCode(INVITE_LENGTH)];
  const statements: Statement[] = [
    db
      .insert(clubs)
      .select(sql`SELECT ${id}, ${name}, ${invite}, ${Date.now()} WHERE ${hasRoomForClub(founderId)}`),
    db.insert(clubInvites).select(sql`SELECT invite, id FROM ${clubs} WHERE id = ${id}`),
  ];
  return { id, invite, statements };
}

export async function renameClub(db: Database, id: string, name: string): Promise<void> {
  await db.update(clubs).set({ name }).where(eq(clubs.id, id));
}

export function replaceInvite(db: Database, id: string): Promise<void> {
  const invite = randomCode(INVITE_LENGTH);
  return atomically(db, [
    db.update(clubs).set({ invite }).where(eq(clubs.id, id)),
    db.insert(clubInvites).values({ code: invite, clubId: id }),
  ]);
}

/** Everything of the clubs that a subquery names, but for their old codes. Members go last, as it may ask about them. */
export const eraseClubs = (db: Database, ids: SQLWrapper): Statement[] => [
  ...[clubDays, clubTallies, clubTables].map((table) => db.delete(table).where(sql`club_id IN ${ids}`)),
  db.delete(listings).where(sql`audience IN ${ids}`),
  db.delete(clubs).where(sql`id IN ${ids}`),
  db.delete(members).where(sql`club_id IN ${ids}`),
];

export const closeClub = (db: Database, id: string): Promise<void> =>
  atomically(db, eraseClubs(db, sql`(${id})`));
