// Tables that are listed for anyone, or for one club.

import { and, eq, ne, or, type SQL, sql } from "drizzle-orm";
import { type Language, languageFor } from "#games/contract/languages.ts";
import { current } from "#games/list.ts";
import type { Database, Statement } from "../db/database.ts";
import { listings, members, players, tables } from "../db/schema.ts";
import { neitherBlocks } from "../people/blocks.ts";
import type { ListedTable } from "./schemas.ts";

/** The audience of the lobby itself. Any other is a club's id. */
export const ANYONE = "";

export type NewListing = Pick<
  typeof listings.$inferInsert,
  "audience" | "game" | "since" | "hostId" | "language"
>;

/** Lists a table as of a revision, or with null takes it off. It follows `listTable` in a batch, and an older one writes nothing. */
export function postListing(
  db: Database,
  tableId: string,
  revision: number,
  listing: NewListing | null,
): Statement[] {
  const isNewest = sql`coalesce((SELECT revision FROM ${tables} WHERE id = ${tableId}), 0) <= ${revision}`;
  const unlist = (which?: SQL) =>
    db.delete(listings).where(and(eq(listings.tableId, tableId), which, isNewest));
  if (!listing) return [unlist()];
  const { audience, game, since, hostId, language = null } = listing;
  const mayList =
    audience === ANYONE
      ? sql`TRUE`
      : sql`EXISTS (SELECT 1 FROM ${members} WHERE club_id = ${audience} AND player_id = ${hostId})`;
  return [
    unlist(or(ne(listings.audience, audience), ne(listings.since, since), ne(listings.hostId, hostId))),
    db
      .insert(listings)
      .select(
        sql`SELECT ${audience}, ${game}, ${since}, ${tableId}, ${hostId}, ${language} WHERE ${isNewest} AND ${mayList}`,
      )
      .onConflictDoNothing(),
  ];
}

/** For a table that the operator has removed. */
export const forgetListing = (db: Database, tableId: string): Statement =>
  db.delete(listings).where(eq(listings.tableId, tableId));

/** One game's longest-waiting tables, less those of anyone whom the viewer blocks or is blocked by. Given a language, only those in it. */
export function waitingAt(
  db: Database,
  audience: string,
  game: string,
  viewerId: string | undefined,
  most: number,
  language?: Language,
) {
  const isWelcome = viewerId === undefined ? undefined : neitherBlocks(viewerId, sql`host_id`);
  return db
    .select({
      id: listings.tableId,
      game: listings.game,
      language: listings.language,
      since: listings.since,
      host: { id: players.id, name: players.name },
    })
    .from(listings)
    .crossJoin(players)
    .where(
      and(
        eq(listings.audience, audience),
        eq(listings.game, game),
        eq(players.id, listings.hostId),
        eq(players.banned, false),
        isWelcome,
        language && sql`coalesce(${listings.language}, 'en') = ${language}`,
      ),
    )
    .orderBy(listings.since)
    .limit(most);
}

/** So many of each game, the longest-waiting first. */
export async function readListings(
  db: Database,
  audience: string,
  viewerId: string | undefined,
  each: number,
): Promise<ListedTable[]> {
  const [first, ...rest] = current.map(({ game }) => waitingAt(db, audience, game.id, viewerId, each));
  const rows = first ? (await db.batch([first, ...rest])).flat() : [];
  return rows
    .map(({ language, ...row }) => ({ ...row, ...(language && { language: languageFor(language) }) }))
    .sort((a, b) => a.since - b.since);
}
