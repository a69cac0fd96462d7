// The shots of a replay, frame by frame, and what each player made of them.
import type { Entry } from "#games/contract/game.ts";
import type { Verdict } from "#games/pool/coach/verdict.ts";
import type { Move, View } from "#games/pool/state.ts";
import type { Taken } from "../coach/coach.ts";

/** Alone, each rack stands for a frame. */
const frameOf = (view: View) =>
  view.mode === "match" ? view.frames.reduce((sum, won) => sum + won) : view.racks;

/** `views` has the table before each entry. Shots that were taken back are left out, with the replies to them. */
export function framesIn(entries: Entry<Move>[], views: View[]): Taken[][] {
  const shots: Taken[] = [];
  for (const [i, entry] of entries.entries()) {
    const view = views[i];
    if (!view || !("move" in entry)) continue;
    if (entry.move.type === "shot") shots.push({ view, move: entry.move });
    if (entry.move.type === "undo")
      shots.splice(shots.findLastIndex((shot) => shot.view.turn === entry.seat));
  }
  const frames = [...new Set(shots.map(({ view }) => frameOf(view)))];
  return frames.map((frame) => shots.filter(({ view }) => frameOf(view) === frame));
}

export interface Tally {
  pots: number;
  fouls: number;
  /** The most balls potted without a miss or a foul. */
  bestRun: number;
  /** Pots that were tried, leaving out the break, and how many of them went down fairly. */
  tried: number;
  made: number;
}

export function tallyOf(shots: Taken[], verdicts: Verdict[], seat: number): Tally {
  const tally = { pots: 0, fouls: 0, bestRun: 0, tried: 0, made: 0 };
  let run = 0;
  for (const [i, { pots, foul, attempt }] of verdicts.entries()) {
    const isOwn = shots[i]?.view.turn === seat;
    run = isOwn && pots > 0 ? run + pots : 0;
    if (!isOwn) continue;
    tally.pots += pots;
    tally.fouls += Number(foul !== null);
    tally.bestRun = Math.max(tally.bestRun, run);
    tally.tried += Number(attempt !== null);
    tally.made += Number(attempt?.isDown === true && pots > 0);
  }
  return tally;
}
