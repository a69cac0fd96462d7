// What a club's members are shown. It reads two rows for each member, and a few more however much they have played.

import { desc, eq } from "drizzle-orm";
import { readToday } from "../calendar/stored.ts";
import type { Database } from "../db/database.ts";
import { clubTables } from "../db/schema.ts";
import { fromSortKey, leaderboards } from "../leaderboards/leaderboards.ts";
import { readListings } from "../lobby/listings.ts";
import type { Player } from "../players/schemas.ts";
import { type Member, type OpenClub, viewClub } from "./clubs.ts";
import {
  addTotals,
  byScore,
  type ClubGame,
  EMPTY_TALLY,
  NOTHING_PLAYED,
  type Played,
  periodsOf,
  pointsFor,
  type Tally,
  type Totals,
} from "./points.ts";
import type { ClubPage, ClubPeriod, Standing } from "./schemas.ts";
import { readRecords } from "./tallies.ts";

const UNDER_WAY = 5;
/** Of each game. */
const OPEN_SEATS = 3;

const playerOf = ({ playerId, name }: Member): Player => ({ id: playerId, name });

/** The best first. Those who compare equal share a rank. */
function ranked<T>(entries: T[], compare: (a: T, b: T) => number): (T & { rank: number })[] {
  let rank = 0;
  return entries.toSorted(compare).map((entry, i, all) => {
    const before = all[i - 1];
    if (before === undefined || compare(before, entry) !== 0) rank = i + 1;
    return { rank, ...entry };
  });
}

function standingsOf(members: Member[], totals: Totals = {}): Standing[] {
  const entries = members.map((member) => {
    const [points, played, won] = totals[member.alias] ?? [0, 0, 0];
    return { player: playerOf(member), points, played, won };
  });
  return ranked(entries, (a, b) => b.points - a.points);
}

interface SoFar {
  day: number;
  tally: Tally;
  played: Played;
}

async function readSoFar(db: Database, clubId: string): Promise<SoFar> {
  const { day } = await readToday(db);
  const [{ tally, played } = { tally: EMPTY_TALLY, played: NOTHING_PLAYED }] = await readRecords(
    db,
    [clubId],
    day,
  );
  return { day, tally, played };
}

/** A daily counts only when its day ends. */
function standingsIn(period: ClubPeriod, members: Member[], { day, tally, played }: SoFar): Standing[] {
  const unfinished = pointsFor({ ...played, games: [] });
  return standingsOf(members, addTotals(tally.totals[periodsOf(day)[period]] ?? {}, unfinished, -1));
}

export const readStandings = async (db: Database, club: OpenClub, period: ClubPeriod): Promise<Standing[]> =>
  standingsIn(period, club.members, await readSoFar(db, club.id));

function dailiesOf(members: Member[], { dailies }: Played): ClubPage["today"] {
  return leaderboards
    .filter(({ daily }) => daily)
    .map((board) => {
      const played = members.flatMap((member) => {
        const score = dailies[board.id]?.[member.alias];
        return score ? [{ player: playerOf(member), score }] : [];
      });
      const entries = ranked(played, (a, b) => byScore(a.score, b.score)).map(({ score, ...entry }) => ({
        ...entry,
        value: fromSortKey(board, score[0]).value,
      }));
      return { board: board.id, entries };
    });
}

function viewGame(
  { tableId, game, at, opensAt, places }: ClubGame,
  members: Member[],
): ClubPage["recent"][number] {
  const entrants = Object.entries(places).map(([alias, place]) => {
    const member = members.find((one) => one.alias === alias);
    return { player: member ? playerOf(member) : null, place };
  });
  const isOpen = opensAt !== null && opensAt <= Date.now();
  return { ...(isOpen && { tableId }), game, at, places: entrants.sort((a, b) => a.place - b.place) };
}

export async function readClubPage(db: Database, club: OpenClub, site: string): Promise<ClubPage> {
  const { members } = club;
  const [openSeats, today, tables] = await Promise.all([
    readListings(db, club.id, club.you.playerId, OPEN_SEATS),
    readSoFar(db, club.id),
    db
      .select()
      .from(clubTables)
      .where(eq(clubTables.clubId, club.id))
      .orderBy(desc(clubTables.createdAt))
      .limit(UNDER_WAY),
  ]);
  const view = viewClub(club, site);
  const lastWeek = standingsOf(members, today.tally.totals[periodsOf(today.day - 7).week]);
  return {
    club: view,
    ownUrl: `${view.url}?from=${club.you.alias}`,
    standings: {
      week: standingsIn("week", members, today),
      month: standingsIn("month", members, today),
      all: standingsIn("all", members, today),
    },
    lastWeek: lastWeek.filter(({ rank, points }) => rank === 1 && points > 0),
    today: dailiesOf(members, today.played),
    openSeats,
    underWay: tables.map(({ tableId, game, playerIds }) => ({
      id: tableId,
      game,
      players: members.filter(({ playerId }) => playerIds.includes(playerId)).map(playerOf),
    })),
    recent: today.tally.recent.map((game) => viewGame(game, members)),
  };
}
