// Whole frames between bots, for the tests and the benchmarks.

import { createRandom, type Random } from "#games/contract/random.ts";
import type { Variant } from "#games/pool/balls.ts";
import { chooseMove } from "#games/pool/bot/bot.ts";
import { LEVELS } from "#games/pool/bot/levels.ts";
import { nextPot } from "#games/pool/bot/value.ts";
import { firstView, nextView, pool } from "#games/pool/rules.ts";
import { type Daily, DEFAULTS, type Match, type Move } from "#games/pool/state.ts";
import { targetsOf } from "#games/pool/targets.ts";
import { finish } from "../finish.ts";

export interface Turn {
  before: Match;
  move: Move;
  after: Match;
  /** Processor time, which a busy machine does not stretch. */
  milliseconds: number;
}

/** A bot's level, or some other way of choosing a move. */
type Player = number | ((view: Match, random: Random) => Move);

/** The break alternates with `number`. */
export function playFrame(players: Player[], number: number, variant?: Variant): Turn[] {
  const seed = `${players.filter(Number.isInteger)} ${number}`;
  const random = createRandom(seed);
  const turns: Turn[] = [];
  let before = firstView({ mode: "match", frames: 1, first: number % 2, seed, variant }, 0) as Match;
  while (!before.over) {
    if (turns.length > 1000) throw new Error(`Frame ${seed} does not end.`);
    const began = process.threadCpuUsage();
    const player = players[before.turn];
    const move =
      typeof player === "number"
        ? finish(chooseMove(before, LEVELS[player - 1], random))
        : player(before, random);
    const { user, system } = process.threadCpuUsage(began);
    const next = nextView(before, move, 0, seed);
    if (!next.ok) throw new Error(`Frame ${seed}: ${next.error.reason}`);
    turns.push({ before, move, after: next.value as Match, milliseconds: (user + system) / 1000 });
    before = next.value as Match;
  }
  return turns;
}

export const winnerOf = (turns: Turn[]) => turns.at(-1)?.after.winner;

export const potsLegally = ({ before, after }: Turn) =>
  !after.foul && after.balls.length < before.balls.length;

/** After the break, a direct pot that is on and that an aim true to 0.3° would make half of the time. */
const isOpenChance = (view: Match) =>
  !view.breaking &&
  view.call !== "nominate" &&
  nextPot(view.balls, targetsOf(view), 0.3, view.variant) >= 0.5;

/** Whether a seat won in the visit of its first open chance. Undefined if it never had one. */
export function clearedUp(turns: Turn[], seat: number): boolean | undefined {
  const from = turns.findIndex(({ before }) => before.turn === seat && isOpenChance(before));
  if (from < 0) return undefined;
  return winnerOf(turns) === seat && turns.slice(from).every(({ before }) => before.turn === seat);
}

/** A day's challenge as a bot leaves it, cleared or after 60 shots. */
export function playDaily(seed: string, level: number): Daily {
  const random = createRandom(`${seed} ${level}`);
  let view = firstView(pool.prepare({ ...DEFAULTS, daily: true }, { seed, dayEndsAt: 1 }), 0) as Daily;
  while (!view.over && view.shots < 60) {
    view = nextView(view, finish(chooseMove(view, LEVELS[level - 1], random)), 0, seed).value;
  }
  return view;
}
