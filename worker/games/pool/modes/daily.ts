// The daily challenge: one layout for everyone, to clear in the fewest shots.
import type { Instant, Score, Viewer } from "#games/contract/game.ts";
import { DAILY_BOARD } from "../descriptor.ts";
import { withWhiteInHand } from "../placing.ts";
import type { Daily } from "../state.ts";

/** An attempt counts only if it is over before its day is. */
export const withLateness = (view: Daily, now: Instant): Daily =>
  view.over || now < view.dayEndsAt ? view : { ...view, unrankedReason: "pool.unranked.day-over" };

/** `view` already has the balls as the shot left them, and is in hand after an in-off. */
export function afterDailyShot(view: Daily, at: Instant): Daily {
  const inOffs = view.inOffs + Number(view.inHand);
  const shots = view.shots + 1 + Number(view.inHand);
  return {
    ...withLateness(view, at),
    shots,
    inOffs,
    over: view.balls.length === 1,
    left: view.balls.length - 1,
  };
}

/** While the day lasts, where the balls lie and how they were played would help someone who has yet to play. */
export const isSecretFrom = (view: Daily, { seats, now }: Viewer): boolean =>
  seats.length === 0 && now < view.dayEndsAt;

export function viewDaily(view: Daily, viewer: Viewer): Daily {
  const shown = withLateness(view, viewer.now);
  if (!isSecretFrom(view, viewer)) return shown;
  const { mode, turn, call, colours, frames, racks, over, par, shots, inOffs, left, dayEndsAt } = view;
  return {
    ...{ mode, turn, call, colours, frames, racks, over, par, shots, inOffs, left, dayEndsAt },
    unrankedReason: shown.unrankedReason,
    balls: withWhiteInHand([], undefined),
    inHand: false,
  };
}

export function dailyScores({ over, left, shots, unrankedReason }: Daily): Score[] {
  if (!over) return [];
  const reason = left > 0 ? "pool.unranked.not-cleared" : unrankedReason;
  return [reason ? { seat: 0, reason } : { seat: 0, board: DAILY_BOARD, value: shots, tiebreak: 0 }];
}
