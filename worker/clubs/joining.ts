import { and, eq, sql } from "drizzle-orm";
import { randomCode, readCode } from "#lib/codes.ts";
import { LIMITS } from "#lib/limits.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import { atomically, type Database, type Statement } from "../db/database.ts";
import { clubInvites, clubRemovals, clubs, members, players } from "../db/schema.ts";
import {
  hasRoomForClub,
  type Member,
  membersOf,
  newClub,
  type OpenClub,
  openClub,
  TOO_MANY_CLUBS,
} from "./clubs.ts";
import { keepOwners } from "./membership.ts";
import { postTodaysDailies } from "./posting.ts";
import { type ClubInvitation, INVITE_LENGTH } from "./schemas.ts";

const ALIAS_LENGTH = 7;
const FULL = refuse("club-limit", "club.full", { most: LIMITS.members });

type Invited = Pick<OpenClub, "id" | "name" | "invite">;

/** Takes a code, or the whole link that holds it. */
async function clubInvitedTo(db: Database, typed: string): Promise<Result<Invited>> {
  const code = readCode(/\/c\/([^/?#]+)/.exec(typed)?.[1] ?? typed, INVITE_LENGTH) ?? "";
  const [found] = await db
    .select({ club: clubs })
    .from(clubInvites)
    .leftJoin(clubs, eq(clubs.id, clubInvites.clubId))
    .where(eq(clubInvites.code, code));
  if (!found) return refuse("not-found", "club.link-unknown");
  if (!found.club) return refuse("not-found", "club.closed");
  return found.club.invite === code ? ok(found.club) : refuse("not-found", "club.link-replaced");
}

/** What the holder of a link is told before joining. `from` is the alias of whoever sent it. */
export async function readInvitation(
  db: Database,
  typed: string,
  from = "",
  playerId?: string,
): Promise<Result<ClubInvitation>> {
  const club = await clubInvitedTo(db, typed);
  if (!club.ok) return club;
  const all = await membersOf(db, club.value.id);
  const sender = all.find(({ alias }) => from.startsWith(alias)) ?? all.find(({ role }) => role === "owner");
  const isMember = all.some((member) => member.playerId === playerId);
  if (!isMember && all.length >= LIMITS.members) return FULL;
  return ok({
    name: club.value.name,
    from: sender?.name ?? null,
    members: all.length,
    clubId: isMember ? club.value.id : null,
  });
}

/** Every condition is in the one statement, so that two at once cannot both take the last place. */
const addMember = (
  db: Database,
  { id, invite }: Omit<Invited, "name">,
  playerId: string,
  role: Member["role"],
): Statement =>
  db
    .insert(members)
    .select(
      sql`SELECT clubs.id, players.id, ${randomCode(ALIAS_LENGTH)}, ${role}, ${Date.now()} FROM ${clubs}, ${players}
          WHERE clubs.id = ${id} AND invite = ${invite} AND players.id = ${playerId} AND ${hasRoomForClub(playerId)}
          AND (SELECT count(*) FROM ${members} WHERE club_id = ${id}) < ${LIMITS.members}`,
    )
    .onConflictDoNothing();

async function welcome(db: Database, clubId: string, playerId: string): Promise<Result<OpenClub>> {
  const club = await openClub(db, clubId, playerId);
  if (club.ok) await postTodaysDailies(db, clubId, playerId, club.value.you.alias);
  if (club.ok) return club;
  return (await db.$count(members, eq(members.playerId, playerId))) >= LIMITS.clubsEach
    ? TOO_MANY_CLUBS
    : FULL;
}

export async function createClub(db: Database, name: string, founderId: string): Promise<Result<OpenClub>> {
  const club = newClub(db, name, founderId);
  await atomically(db, [...club.statements, addMember(db, club, founderId, "owner")]);
  return welcome(db, club.id, founderId);
}

/** Joining twice changes nothing. */
export async function joinClub(db: Database, typed: string, playerId: string): Promise<Result<OpenClub>> {
  const club = await clubInvitedTo(db, typed);
  if (!club.ok) return club;
  const { id, invite } = club.value;
  const removal = and(
    eq(clubRemovals.playerId, playerId),
    eq(clubRemovals.clubId, id),
    eq(clubRemovals.invite, invite),
  );
  if ((await db.$count(clubRemovals, removal)) > 0) return refuse("not-allowed", "club.you-were-removed");
  await atomically(db, [addMember(db, club.value, playerId, "member"), keepOwners(db, playerId)]);
  return welcome(db, id, playerId);
}
