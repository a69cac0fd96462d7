import { z } from "zod";
import { hasResigned, type Seat } from "#games/contract/seats.ts";
import { listings } from "#games/list.ts";
import { LIMITS } from "#lib/limits.ts";
import { parse } from "#lib/parse.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import type { Draft } from "../model/draft.ts";
import { listingOf, seatsOf, waitingOn } from "../model/record.ts";
import { FINISHED, LOG_FULL, NOT_SEATED } from "../model/refusals.ts";
import { CONTESTED, mayClose } from "../model/seating/contest.ts";
import type { MoveRequest } from "../protocol.ts";
import { acceptForPresent } from "./invitations.ts";

/** A Worker may generate code only while it starts, so these cannot wait for a game's first move. */
const COMPILED = new Map(listings.map((listing) => [listing, z.compile(listing.schemas.move)]));

/** Which of the player's seats a move is for. Whether that seat may move now is the game's to say. */
function chooseSeat(draft: Draft, held: Seat[], named: Seat | undefined): Result<Seat> {
  if (named !== undefined && !held.includes(named)) return refuse("not-allowed", "game.not-your-seat");
  const { seats } = draft.record.state;
  const candidates = named === undefined ? held : [named];
  const active = candidates.filter((seat) => seats[seat]?.kind === "player" && !hasResigned(seats[seat]));
  const awaited = active.filter((seat) => waitingOn(draft).includes(seat));
  if (awaited.length > 1) return refuse("invalid", "table.which-seat");
  const seat = awaited[0] ?? active[0];
  if (seat !== undefined) return ok(seat);
  return candidates.every((one) => hasResigned(seats[one]))
    ? refuse("not-allowed", "table.you-resigned")
    : refuse("not-allowed", "table.bot-has-seat");
}

export function makeMove(
  draft: Draft,
  playerId: string,
  request: MoveRequest,
  present: () => Seat[],
): Result<void> {
  const listing = listingOf(draft);
  const held = seatsOf(draft, playerId);
  if (held.length === 0) return NOT_SEATED;
  const move = parse(COMPILED.get(listing) ?? listing.schemas.move, request.move, ["move"]);
  if (!move.ok) return move;
  if (draft.finished) {
    // A game may have a more exact reason, such as that time is up.
    const own = held.find((one) => one === request.seat) ?? held[0] ?? 0;
    const late = listing.game.play(draft.record.state, own, move.value, draft.now);
    return !late.ok && late.error.code === "time-up" ? late : FINISHED;
  }
  const seat = chooseSeat(draft, held, request.seat);
  if (!seat.ok) return seat;
  const { version, logged, moved } = draft.record;
  if ((request.version ?? version) !== version && listing.descriptor.sequential) {
    return refuse("stale-version", "game.stale-version");
  }
  if (logged >= LIMITS.log) return LOG_FULL;
  const entry = { at: draft.now, seat: seat.value, move: move.value };
  if (listing.game.closes(draft.record.state, entry) && !mayClose(draft, held, draft.now)) return CONTESTED;
  const played = draft.play(seat.value, move.value, { playerId, id: request.id });
  if (!played.ok) return played;
  if (!moved.includes(seat.value)) draft.amend({ moved: [...moved, seat.value], played: true });
  const startsEveryClock = listing.descriptor.startsEveryClock?.(draft.origin.options, move.value);
  return startsEveryClock ? acceptForPresent(draft, present()) : played;
}
