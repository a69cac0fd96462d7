// Practice and the attempts. None of them has fouls.
import type { Instant } from "#games/contract/game.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import { isWhite } from "../balls.ts";
import { withWhiteInHand } from "../placing.ts";
import { checkPosition } from "../position.ts";
import { type Played, pottedIn } from "../shot.ts";
import type { Break, Daily, Practice, Speed, TableMove } from "../state.ts";
import { afterDailyShot } from "./daily.ts";
import type { Racker } from "./match.ts";

export type SoloView = Practice | Speed | Break | Daily;

const SPEED_LIMIT = 100 * 60_000;
/** Practice, a break attempt or a daily challenge that nobody touches for this long is closed. */
const LONGEST_IDLE = 24 * 60 * 60_000;

export function closesAt(view: SoloView, movedAt: Instant): Instant | null {
  if (view.mode !== "speed") return movedAt + LONGEST_IDLE;
  return view.startedAt === null ? null : view.startedAt + SPEED_LIMIT;
}

const endBreak = (view: Break): Break => ({ ...view, current: 0, best: Math.max(view.best, view.current) });

export const finish = (view: SoloView): SoloView => ({
  ...(view.mode === "break" ? endBreak(view) : view),
  over: true,
});

export const close = (view: SoloView): SoloView =>
  finish(view.mode === "speed" ? { ...view, timeUp: true } : view);

function afterSpeedShot(view: Speed, shot: Played, at: Instant): SoloView {
  const takenAt = Math.max(at, view.restsAt);
  const startedAt = view.startedAt ?? takenAt;
  const next = { ...view, startedAt, restsAt: takenAt + Math.ceil(1000 * shot.seconds) };
  if (view.balls.length > 1) return takenAt - startedAt < SPEED_LIMIT ? next : close(next);
  const drop = shot.events.findLast(({ type, ball }) => type === "pot" && !isWhite(shot.before[ball]!))!;
  const time = takenAt - startedAt + Math.round(1000 * drop.t);
  return time < SPEED_LIMIT ? finish({ ...next, time }) : close(next);
}

function afterBreakShot(view: Break, shot: Played, at: Instant, rack: Racker): Break {
  const pots = pottedIn(shot).filter((ball) => !isWhite(ball)).length;
  const next = { ...view, current: view.current + pots, splitting: false, touchedAt: at };
  if (view.balls.length === 1) return { ...next, ...rack(), splitting: true };
  return pots > 0 || view.splitting ? next : endBreak(next);
}

export function afterSoloShot(before: SoloView, shot: Played, at: Instant, rack: Racker): SoloView {
  const inHand = !shot.after.some(isWhite);
  const view = {
    ...before,
    inHand,
    balls: inHand ? withWhiteInHand(shot.after, before.variant) : shot.after,
  };
  if (view.mode === "speed") return afterSpeedShot(view, shot, at);
  if (view.mode === "daily") return afterDailyShot(view, at);
  return view.mode === "break" ? afterBreakShot(view, shot, at, rack) : view;
}

/** Any move but a shot. */
export function decideAlone(view: SoloView, move: TableMove, rack: Racker): Result<SoloView> {
  if (move.type === "finish") return ok(finish(view));
  if (move.type === "nominate") return refuse("no-nomination", "pool.match-only");
  if (move.type === "pass") return refuse("no-pass", "pool.no-pass");
  if (move.type !== "arrange") {
    if (view.mode === "practice") return ok({ ...view, ...rack() });
    return refuse("no-rerack", "pool.no-rerack-in-attempt");
  }
  if (view.mode !== "practice") return refuse("wrong-mode", "pool.practice-only");
  const checked = checkPosition(move.balls, view.variant);
  return checked.ok ? ok({ ...view, balls: checked.value, inHand: false }) : checked;
}
