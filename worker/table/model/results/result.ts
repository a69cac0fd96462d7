import { CROWD, holderOf, holders, seatsWhere } from "#games/contract/seats.ts";
import type { MessageIdIn } from "#messages/message.ts";
import { ratingLeaderboardId } from "../../../leaderboards/leaderboards.ts";
import type { GameResult } from "../../../leaderboards/results.ts";
import type { MatchReport } from "../context.ts";
import { descriptorOf, gameOf, type Stored, uncredited } from "../record.ts";

const FORFEITS = ["forfeit", "late", "banned", "deleted"] as const;

function whyUnrated(table: Stored): MessageIdIn<"unrated"> | null {
  const { state, moved, reseated, seatsChanged, match, ending } = table.record;
  const taken = seatsWhere(state.seats, (seat) => holderOf(seat) !== undefined);
  const { rating, takesTurns } = descriptorOf(table);
  if (!rating || !takesTurns(table.origin.options)) return "unrated.no-rating";
  if (!rating.rules.includes(table.origin.rules)) return "unrated.other-rules";
  if (taken.length > holders(state.seats).length) return "unrated.several-seats";
  if (reseated.length > 0) return "unrated.seat-changed-hands";
  // Help is given only against the computer, whose seat can then be opened to a person.
  if (seatsChanged && taken.some((seat) => gameOf(table).assisted?.(state, seat))) return "unrated.assisted";
  if (match && FORFEITS.some((reason) => reason === ending?.reason)) return "unrated.forfeit";
  return taken.every((seat) => moved.includes(seat)) ? null : "unrated.too-early";
}

/** How the people at a finished table placed. A seat's result is its holder's, even if a bot played it. */
function entrantsOf(table: Stored) {
  const { state, people, botMoved = [] } = table.record;
  const bySeat = gameOf(table).outcome(state)?.places ?? [];
  return people.flatMap(({ playerId }, holder) => {
    const seats = seatsWhere(state.seats, (seat) => holderOf(seat) === holder);
    const own = seats.flatMap((seat) => bySeat[seat] ?? []);
    const helped = seats.some((seat) => botMoved.includes(seat));
    return playerId && own.length > 0 ? [{ playerId, holder, place: Math.min(...own), helped }] : [];
  });
}

/** A crowd's game is on nobody's record, which would cost a row for each pair of its players. */
export function resultOf(table: Stored): GameResult | null {
  const { finishedAt } = table.record;
  const entrants = finishedAt === null ? [] : entrantsOf(table);
  if (finishedAt === null || entrants.length < 2 || entrants.length > CROWD) return null;
  const all = entrants.map(({ place }) => place);
  const botWon = entrants.some(({ helped, place }) => helped && place === Math.min(...all));
  const reason = whyUnrated(table) ?? (botWon ? "unrated.computer-won" : null);
  const rating = reason ? { unrated: { reason } } : { board: ratingLeaderboardId(table.origin.game) };
  const places = entrants
    .filter(({ holder }) => !uncredited(table).includes(holder))
    // In a rated game, whoever a bot played for loses to those ahead, and beats nobody.
    .map(({ playerId, place, helped }) => ({
      playerId,
      place: helped && !reason ? Math.max(...all) : place,
    }));
  return { tableId: table.origin.id, at: finishedAt, places, rating };
}

/** Null until the game is over. */
export function reportOf(table: Stored): MatchReport | null {
  const { state, ending, finishedAt, moved } = table.record;
  const result = gameOf(table).outcome(state);
  return result && ending && finishedAt !== null
    ? { tableId: table.origin.id, finishedAt, ending, result, moved }
    : null;
}
