// Leaving a club, however it comes about, and who then looks after it.
import { and, eq, type SQL, sql } from "drizzle-orm";
import { ok, type Result, refuse } from "#lib/result.ts";
import { atomically, type Database, type Statement } from "../db/database.ts";
import { clubRemovals, clubs, clubTables, listings, members, players } from "../db/schema.ts";
import { eraseClubs, NOT_OWNER, type OpenClub } from "./clubs.ts";

const NO_MEMBER = refuse("not-found", "club.no-member");

const clubsWith = (playerId: string) => sql`(SELECT club_id FROM ${members} WHERE player_id = ${playerId})`;

/** In each of these clubs that has no owner who can act, the longest-standing member becomes one. */
const appointOwners = (db: Database, ids: SQL, leaver = ""): Statement =>
  db
    .update(members)
    .set({ role: "owner" })
    .where(
      sql`(club_id, player_id) IN (
        SELECT clubs.id, (
          SELECT player_id FROM ${members} AS heir CROSS JOIN ${players}
          WHERE heir.club_id = clubs.id AND players.id = player_id AND NOT banned AND player_id <> ${leaver}
          ORDER BY role = 'owner' DESC, joined_at, player_id LIMIT 1)
        FROM ${clubs} WHERE clubs.id IN ${ids}) AND role <> 'owner'`,
    );

/** The last to leave closes the club. */
function leave(db: Database, playerId: string, ids: SQL): Statement[] {
  const deserted = sql`(SELECT club_id FROM ${members} WHERE club_id IN ${ids} GROUP BY club_id HAVING min(player_id = ${playerId}))`;
  return [
    appointOwners(db, ids, playerId),
    db.delete(clubTables).where(sql`club_id IN ${ids} AND instr(player_ids, ${playerId})`),
    db.delete(listings).where(sql`audience IN ${ids} AND host_id = ${playerId}`),
    ...eraseClubs(db, deserted),
    db.delete(members).where(and(eq(members.playerId, playerId), sql`club_id IN ${ids}`)),
  ];
}

/** Anyone may leave. Someone whom an owner removes cannot come back by the same link. */
export async function removeMember(db: Database, club: OpenClub, playerId: string): Promise<Result<void>> {
  const isLeaving = playerId === club.you.playerId;
  if (!isLeaving && club.you.role !== "owner") return NOT_OWNER;
  if (!club.members.some((member) => member.playerId === playerId)) return NO_MEMBER;
  const { id: clubId, invite } = club;
  const bar = db
    .insert(clubRemovals)
    .values({ playerId, clubId, invite })
    .onConflictDoUpdate({ target: [clubRemovals.playerId, clubRemovals.clubId], set: { invite } });
  await atomically(db, [...leave(db, playerId, sql`(${clubId})`), ...(isLeaving ? [] : [bar])]);
  return ok(undefined);
}

export async function makeOwner(db: Database, club: OpenClub, playerId: string): Promise<Result<void>> {
  if (!club.members.some((member) => member.playerId === playerId)) return NO_MEMBER;
  await db
    .update(members)
    .set({ role: "owner" })
    .where(and(eq(members.clubId, club.id), eq(members.playerId, playerId)));
  return ok(undefined);
}

/** For a player who is being deleted. */
export const leaveAllClubs = (db: Database, playerId: string): Statement[] => [
  ...leave(db, playerId, clubsWith(playerId)),
  db.delete(clubRemovals).where(eq(clubRemovals.playerId, playerId)),
];

/** After a ban, its lifting, or joining a club of the banned. A banned player keeps their place and their points, out of sight. */
export const keepOwners = (db: Database, playerId: string): Statement =>
  appointOwners(db, clubsWith(playerId));

/** After a restore, whose parts were read at different moments. */
export function mendClubs(db: Database): Statement[] {
  const all = sql`(SELECT id FROM ${clubs})`;
  const strays = sql`(SELECT club_id FROM club_days WHERE club_id NOT IN ${all}
    UNION SELECT club_id FROM ${members} WHERE club_id NOT IN ${all}
    UNION SELECT id FROM ${clubs} WHERE id NOT IN (SELECT club_id FROM ${members}))`;
  return [
    ...[members, clubRemovals].map((table) =>
      db.delete(table).where(sql`player_id NOT IN (SELECT id FROM ${players})`),
    ),
    ...eraseClubs(db, strays),
    appointOwners(db, all),
  ];
}
