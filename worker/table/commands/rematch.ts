import type { Game } from "#games/contract/game.ts";
import { HOST, type Holder, hasResigned, holderOf, holders, type SeatInfo } from "#games/contract/seats.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import type { Draft, Said } from "../model/draft.ts";
import { unlistedUntil } from "../model/publicity.ts";
import { findHolder, gameOf, NOBODY, seatsOf } from "../model/record.ts";
import { NOT_SEATED } from "../model/refusals.ts";
import { seriesOf } from "../model/results/series.ts";
import { CONTESTED, mayClose } from "../model/seating/contest.ts";
import type { RematchNews } from "../model/seating/invitations.ts";
import { checkSeats, type Plan, readOptions } from "./planning.ts";

/** How many of the latest chat messages follow to a rematch. Each is a row to write. */
export const CHAT_CARRIED = 20;

function nextGame(draft: Draft): ReturnType<NonNullable<Game["rematch"]>> {
  const { options, setup } = draft.origin;
  const game = gameOf(draft);
  if (game.rematch) return game.rematch(draft.record.state, options, setup);
  return draft.finished ? { options, carried: null } : null;
}

/**
 * The same people in the same seats, with whoever asks as host and the others invited. Anyone who is not among `eligible` leaves an
 * open seat. It ends this game if the game allows that.
 */
export function planRematch(
  draft: Draft,
  playerId: string,
  eligible: string[],
  lastSaid: Said[],
): Result<Plan> {
  const asker = findHolder(draft, playerId);
  const [by] = seatsOf(draft, playerId);
  if (asker === undefined || by === undefined) return NOT_SEATED;
  if (draft.record.match) return refuse("not-allowed", "table.no-rematch-of-match");
  if (!draft.finished && nextGame(draft)) {
    if (!mayClose(draft, seatsOf(draft, playerId), draft.now)) return CONTESTED;
    draft.apply({ type: "rematch", by });
  }
  const next = nextGame(draft);
  if (!next) return refuse("not-finished", "table.rematch-too-soon");

  const { people, labels, state, barred, rematchBy, screenKey } = draft.record;
  const stayers = holders(state.seats.filter((seat) => !(next.continues && hasResigned(seat))));
  const isHostHere = stayers.includes(HOST) && Boolean(people[HOST]?.playerId);
  if (next.continues && isHostHere && asker !== HOST && rematchBy === null)
    return refuse("not-allowed", "table.host-continues");
  const others = stayers.filter(
    (holder) => holder !== asker && eligible.includes(people[holder]?.playerId ?? ""),
  );
  const staying: Holder[] = [asker, ...others];
  const seats = state.seats.map((seat): SeatInfo => {
    const was = holderOf(seat);
    if (was === undefined) return seat;
    return staying.includes(was) ? { kind: "player", holder: staying.indexOf(was) } : { kind: "open" };
  });
  const { nextId: id, game, turnHours } = draft.origin;
  // The next table has the newest rules, which may have options that this one never knew.
  const read = readOptions(game, next.options);
  if (!read.ok || checkSeats(read.value.listing, read.value.options, seats))
    return refuse("invalid", "table.rematch-options");
  const company = staying.map((holder) => people[holder] ?? NOBODY);
  const said = lastSaid.filter((line) => company.some((person) => person.playerId === line.playerId));
  return ok({
    options: read.value.options,
    carried: next.carried,
    id,
    game,
    seats,
    people: company.map(({ playerId, name, chatAfter, chatOn }) => ({
      playerId,
      name,
      chatOn,
      chatAfter: chatAfter && said.filter(({ n }) => n <= chatAfter).length,
    })),
    invited: next.continues ? [] : others.map((holder) => staying.indexOf(holder)),
    // The key is the host's to give, so it does not pass to a table with another.
    screenKey: asker === HOST ? screenKey : undefined,
    previous: { id: draft.origin.id, chat: said.map((line, i) => ({ ...line, n: i + 1 })) },
    labels: Object.fromEntries(
      Object.entries(labels).filter(([seat]) => seats[Number(seat)]?.kind !== "open"),
    ),
    unlistedUntil: unlistedUntil(draft),
    turnHours,
    series: seriesOf(draft),
    barred,
    amongStrangers: draft.record.amongStrangers,
  });
}

/** Tells the others, once the next table exists. */
export function announceRematch(draft: Draft, playerId: string): Result<void> {
  const [seat] = seatsOf(draft, playerId);
  if (draft.record.rematchBy === null && seat !== undefined) draft.amend({ rematchBy: seat });
  return ok(undefined);
}

/** A rematch that is withdrawn may be asked for again. */
export function followRematch(draft: Draft, news: RematchNews): Result<void> {
  draft.annotate(
    "withdrawn" in news ? { rematchBy: null, rematchDeclined: [] } : { rematchDeclined: news.declined },
  );
  return ok(undefined);
}
