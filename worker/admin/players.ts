import { and, desc, eq, gt, or, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { readCursor, writeCursor } from "#lib/cursor.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import { DAY } from "#lib/time.ts";
import { changeAccount } from "../account/courier.ts";
import { keepOwners } from "../clubs/membership.ts";
import type { Database } from "../db/database.ts";
import { players, signInCodes } from "../db/schema.ts";
import type { Env } from "../env.ts";
import { relist } from "../leaderboards/relisting.ts";
import { newLinkCode } from "../players/sign-in.ts";
import type { FoundPlayer } from "./schemas.ts";

const FOUND = 50;
/** No name has more, and D1 binds at most 100 values. */
const MOST_LETTERS = 24;
const LINKS_A_PAGE = 100;
/** Long enough to reach everyone by email. */
const LINK_LIFE = 14 * DAY;

const NO_PLAYER = refuse("not-found", "account.no-player");

/** SQLite's `lower` knows only A to Z, so each other letter that is looked for is put in lower case by itself. */
function nameHolds(search: string): SQL {
  const wanted = search.normalize("NFC").toLowerCase();
  const letters = [...new Set(wanted.match(/(?![a-z])\p{Ll}/gu))].slice(0, MOST_LETTERS);
  const name = letters.reduce(
    (text, letter) => sql`replace(${text}, ${letter.toUpperCase()}, ${letter})`,
    sql`lower(${players.name})`,
  );
  return sql`instr(${name}, ${wanted}) > 0`;
}

/** By part of a name, or by an id or its tag. The newest first. */
export async function findPlayers(
  db: Database,
  search: string,
  cursor?: string,
): Promise<Result<{ players: FoundPlayer[]; cursor: string | null }>> {
  const last = cursor ? readCursor(z.tuple([z.number(), z.string()]), cursor) : ok(undefined);
  if (!last.ok) return last;
  const tag = search.replace(/^#/, "").toUpperCase();
  const rows = await db
    .select()
    .from(players)
    .where(
      and(
        or(nameHolds(search), tag.length >= 4 ? sql`instr(${players.id}, ${tag}) = 1` : undefined),
        last.value && sql`(${players.createdAt}, ${players.id}) < (${last.value[0]}, ${last.value[1]})`,
      ),
    )
    .orderBy(desc(players.createdAt), desc(players.id))
    .limit(FOUND + 1);
  const found = rows.slice(0, FOUND);
  const end = rows.length > FOUND && found.at(-1);
  return ok({ players: found, cursor: end ? writeCursor([end.createdAt, end.id]) : null });
}

export async function changePlayer(
  env: Env,
  db: Database,
  id: string,
  change: Partial<Pick<FoundPlayer, "name" | "banned">>,
): Promise<Result<FoundPlayer>> {
  const [player] = await db.select().from(players).where(eq(players.id, id));
  if (!player) return NO_PLAYER;
  const { name = player.name, banned = player.banned } = change;
  await changeAccount(env, id, () =>
    relist(db, id, db.update(players).set({ name, banned }).where(eq(players.id, id))),
  );
  if (change.banned !== undefined) await keepOwners(db, id);
  return ok({ ...player, name, banned });
}

/** A one-use code for one player, or for the next page of all who are not banned. */
export async function issueLinks(
  db: Database,
  { playerId, cursor = "" }: { playerId?: string; cursor?: string },
) {
  const whom = await db
    .select({ id: players.id, name: players.name })
    .from(players)
    .where(
      playerId === undefined
        ? and(gt(players.id, cursor), eq(players.banned, false))
        : eq(players.id, playerId),
    )
    .orderBy(players.id)
    .limit(LINKS_A_PAGE);
  if (playerId !== undefined && whom.length === 0) return NO_PLAYER;
  const made = await Promise.all(
    whom.map(async (player) => ({ player, ...(await newLinkCode(player.id, LINK_LIFE)) })),
  );
  const rows = JSON.stringify(made.map(({ row }) => row));
  await db
    .insert(signInCodes)
    .select(
      sql`SELECT value ->> 'codeHash', value ->> 'playerId', value ->> 'expiresAt', NULL FROM json_each(${rows})`,
    );
  const links = made.map(({ player, code, row }) => ({ player, code, expiresAt: row.expiresAt }));
  return ok({ links, cursor: whom[LINKS_A_PAGE - 1]?.id ?? null });
}
