import { HOST } from "#games/contract/seats.ts";
import { callObject } from "#lib/remote.ts";
import { SECOND } from "#lib/time.ts";
import { dayAt } from "../../calendar/calendar.ts";
import { readCalendar } from "../../calendar/stored.ts";
import { postDaily, postGame } from "../../clubs/posting.ts";
import { showToClubs } from "../../clubs/under-way.ts";
import { atomically, type Database, openDatabase, type Statement } from "../../db/database.ts";
import type { Env } from "../../env.ts";
import { listTable, type TableNews, unlistTable } from "../../inbox/indexing.ts";
import { isSolo } from "../../inbox/seating.ts";
import { climb } from "../../leaderboards/ladder.ts";
import { postScore } from "../../leaderboards/posting.ts";
import { recordResult } from "../../leaderboards/results.ts";
import { postListing } from "../../lobby/listings.ts";
import { callTable } from "../call.ts";
import type { Organiser } from "../model/context.ts";
import { knownPlayers } from "../model/people.ts";
import { listedFrom } from "../model/publicity.ts";
import type { Stored } from "../model/record.ts";
import { rungOf } from "../model/results/ladder.ts";
import { reportOf, resultOf } from "../model/results/result.ts";
import { rematchNews } from "../model/seating/invitations.ts";
import { listingNow } from "../model/seating/listed.ts";
import { summaryOf } from "../model/views.ts";
import { oneAtATime } from "./one-at-a-time.ts";

/** Deliveries are at least this far apart, so that quick play costs D1 little. */
const SPACING = 2 * SECOND;

function newsOf(table: Stored): TableNews {
  const { id, game } = table.origin;
  const { revision, version, changedAt, finishedAt, departed } = table.record;
  const everyone = [...knownPlayers(table), ...departed];
  return { id, game, revision, version, changedAt, finishedAt, everyone, summary: summaryOf(table) };
}

/** All that D1 holds of a game played alone, but for its picture. Null for any other table. */
function soloSummary(table: Stored): string | null {
  const { seats, waitingOn, status, claimants, deadline, opensAt } = summaryOf(table);
  const held = [seats, waitingOn, status, claimants, deadline, opensAt, table.record.scores];
  return isSolo(seats) ? JSON.stringify(held) : null;
}

async function tellOrganiser(env: Env, table: Stored): Promise<void> {
  const { context } = table.origin;
  if (context?.kind !== "match") return;
  const report = reportOf(table);
  const { binding, name } = context.organiser;
  const namespace: DurableObjectNamespace = Reflect.get(env, binding);
  if (report) await callObject<Organiser, void>(namespace, name, (organiser) => organiser.takeReport(report));
}

async function tellPrevious(env: Env, table: Stored, since: number): Promise<void> {
  const { previous } = table.origin;
  const news = rematchNews(table, since);
  if (previous && news) await callTable(env, previous.id, (before) => before.followRematch(news));
}

/** Wherever else the table is shown: to its players' clubs, and in the lobby if it has ever been listed. */
function showTable(db: Database, table: Stored, news: TableNews): Statement[] {
  const { listed, removed } = table.record;
  return [
    ...showToClubs(db, news, table.origin.createdAt, removed),
    ...(listed === undefined ? [] : postListing(db, news.id, news.revision, listingNow(table))),
  ];
}

function postRung(db: Database, table: Stored): Statement[] {
  const [rung, playerId] = [rungOf(table), table.record.people[HOST]?.playerId];
  if (!rung?.won || !rung.counts || !playerId) return [];
  return [climb(db, { playerId, game: table.origin.game, level: rung.level })];
}

/** Brings the inbox's index and the players' clubs up to date, and posts the scores that are newer than `since`. */
export async function postTable(db: Database, table: Stored, since: number): Promise<void> {
  const { id: tableId, game } = table.origin;
  const news = newsOf(table);
  const fresh = table.record.scores.filter(({ revision }) => revision > since);
  const result = resultOf(table);
  const calendar = result || fresh.length > 0 ? await readCalendar(db) : [];
  const scores = fresh.map((score) => ({ ...score, tableId, day: dayAt(calendar, score.at) }));
  await atomically(db, [
    ...listTable(db, news),
    ...showTable(db, table, news),
    ...scores.flatMap((score) => postScore(db, score)),
    ...postRung(db, table),
  ]);
  for (const score of scores) await postDaily(db, calendar, score);
  if (result) await postGame(db, calendar, { ...result, game, opensAt: listedFrom(table) });
}

function unpostTable(db: Database, table: Stored): Promise<void> {
  const news = newsOf(table);
  return atomically(db, [...unlistTable(db, news), ...showTable(db, table, news)]);
}

/** Tells D1 everything about the table that is newer than `since`, and then any table or organiser that it answers to. */
async function deliver(env: Env, table: Stored, since: number): Promise<void> {
  const db = await openDatabase(env.DB);
  if (table.record.removed) await unpostTable(db, table);
  else await postTable(db, table, since);
  await tellPrevious(env, table, since);
  const result = resultOf(table);
  if (result) await recordResult(db, result);
  await tellOrganiser(env, table);
}

/**
 * Carries a table's changes to D1. There is no queue, and its progress is never stored: each change sets the
 * alarm, and a table that wakes to it delivers everything again, which writes nothing that D1 already has.
 */
export class Outbox {
  /** The highest revision delivered since the table woke. */
  sent = 0;
  /** Whether a delivery is being held back, to be far enough from the last. */
  isWaiting = false;
  /** Delivers as soon as any delivery under way has ended. */
  readonly flush: () => Promise<void>;
  #last = { at: 0, revision: 0, solo: "" };
  readonly #read: () => Stored | null;

  /** `delivered` is called with what D1 now has, and says whether that led to a change which cannot wait. */
  constructor(env: Env, read: () => Stored | null, delivered: (table: Stored) => Promise<boolean>) {
    this.#read = read;
    const send = async (): Promise<void> => {
      const table = read();
      if (!table || table.record.revision <= this.sent) return;
      this.#last = { at: Date.now(), revision: table.record.revision, solo: soloSummary(table) ?? "" };
      await deliver(env, table, this.sent);
      const isOutOfDate = await delivered(table);
      this.sent = table.record.revision;
      if (isOutOfDate) await send();
    };
    this.flush = oneAtATime(send);
  }

  /** Delivers now, or when the last delivery is far enough behind. False if it has left that to someone else. */
  async flushSoon(): Promise<boolean> {
    const table = this.#read();
    if (!table || this.isWaiting) return false;
    // Nobody looks at the picture of a game that they are playing alone, so it waits for the alarm or their leaving.
    const { removed, notices } = table.record;
    if (!removed && notices.length === 0 && soloSummary(table) === this.#last.solo) return false;
    // Waiting keeps the object awake, so it is only for news that no delivery has set out with.
    const isNews = table.record.revision > this.#last.revision;
    const wait = isNews ? Math.min(SPACING, this.#last.at + SPACING - Date.now()) : 0;
    this.isWaiting = true;
    if (wait > 0) await scheduler.wait(wait);
    this.isWaiting = false;
    await this.flush();
    return true;
  }
}
