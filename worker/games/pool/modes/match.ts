// A match: frames one after another, with the break alternating.

import type { Seat } from "#games/contract/seats.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import { mayPass, mayRerack, newFrame, opponentOf } from "../frame.ts";
import { nominate, rerack } from "../referee/referee.ts";
import { rule } from "../referee/ruling.ts";
import type { Declared, Witnessed } from "../shot.ts";
import type { Match, TableMove } from "../state.ts";

/** Sets up the next rack. */
export type Racker = () => Pick<Match, "balls" | "racks" | "inHand">;

export const winMatch = (match: Match, winner: Seat): Match => ({
  ...match,
  call: "wins-match",
  turn: winner,
  winner,
  inHand: false,
  over: true,
});

function winFrame(match: Match, rack: Racker): Match {
  const { turn: winner, foul } = match;
  const frames = match.frames.with(winner, match.frames[winner]! + 1);
  if (2 * frames[winner]! > match.bestOf) return winMatch({ ...match, frames }, winner);
  const breaker = (match.first + frames[0]! + frames[1]!) % 2;
  return {
    ...match,
    ...newFrame(breaker, match.variant),
    ...rack(),
    call: "wins-frame",
    frames,
    winner,
    foul,
  };
}

export function afterMatchShot(match: Match, shot: Witnessed, declared: Declared, rack: Racker): Match {
  const { frame, balls } = rule(match, shot, declared);
  const next = { ...match, ...frame, balls, winner: null };
  if (next.call === "wins-frame") return winFrame(next, rack);
  return next.call === "rebreak" ? { ...next, ...rack() } : next;
}

/** Any move but a shot. */
export function decideInMatch(match: Match, move: TableMove, rack: Racker): Result<Match> {
  switch (move.type) {
    case "nominate":
      if (match.call === "nominate") return ok({ ...match, ...nominate(match, move.colour) });
      return refuse("no-nomination", "pool.nothing-to-nominate");
    case "rerack":
      if (!mayRerack(match.call)) return refuse("no-rerack", "pool.no-rerack-offer");
      return ok({ ...match, ...(match.variant ? newFrame(match.turn) : rerack(match)), ...rack() });
    case "pass": {
      if (!mayPass(match.call)) return refuse("no-pass", "pool.no-pass");
      const turn = opponentOf(match.turn);
      return ok({
        ...match,
        ...(match.call === "pushed-out" ? { call: "play-on", turn } : { ...newFrame(turn), ...rack() }),
      });
    }
    case "finish":
      return refuse("wrong-mode", "pool.match-cannot-finish");
    default:
      return refuse("wrong-mode", "pool.practice-only");
  }
}
