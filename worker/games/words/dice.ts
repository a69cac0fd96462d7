import type { Language } from "#games/contract/languages.ts";
import type { Random } from "#games/contract/random.ts";
import type { Board, Size } from "./board.ts";
import { DICE } from "./languages/dice-sets.ts";

/** The dice for one size of board, in one language. */
export interface Cup {
  dice: string[];
  fertility: string;
}

export const cupFor = (size: Size, language: Language = "en"): Cup => ({
  dice: DICE[language][size],
  fertility: DICE[language].fertility,
});

/** A die in its hole. */
interface Placed {
  faces: string;
  up: string;
}

type Scorer = (board: Board) => number;

const boardOf = (dice: Placed[]): Board => dice.reduce((board, { up }) => board + up, "");

const rolled = (faces: string, random: Random): Placed => ({ faces, up: faces.charAt(random.below(6)) });

function shake({ dice }: Cup, random: Random): Placed[] {
  const left = [...dice];
  return dice.map(() => rolled(left.splice(random.below(left.length), 1)[0]!, random));
}

export const roll = (cup: Cup, random: Random): Board => boardOf(shake(cup, random));

/** Turns one die, more often to a fertile face, or swaps two. */
function nudge(dice: Placed[], fertility: string, random: Random): Placed[] {
  const cell = random.below(dice.length);
  const die = dice[cell]!;
  if (random.below(2) === 0) {
    const other = random.below(dice.length);
    return dice.with(cell, dice[other]!).with(other, die);
  }
  return dice.with(cell, favoured(die.faces, fertility, random));
}

/** The more fertile of two rolls. */
function favoured(faces: string, fertility: string, random: Random): Placed {
  const [a, b] = [rolled(faces, random), rolled(faces, random)];
  return fertility.indexOf(a.up) > fertility.indexOf(b.up) ? a : b;
}

const SHAKES = 30;
/** Nudges in a row that gain nothing, after which a climb starts afresh. */
const PATIENCE = 250;
const MOST_CLIMBS = 200;

function climb(cup: Cup, random: Random, score: Scorer, target: number) {
  let best = { dice: [] as Placed[], board: "", points: -1 };
  const consider = (dice: Placed[]): boolean => {
    const board = boardOf(dice);
    if (board === best.board) return false;
    const points = score(board);
    const gained = points > best.points;
    if (points >= best.points) best = { dice, board, points };
    return gained;
  };
  for (let shakes = 0; shakes < SHAKES && best.points < target; shakes++) consider(shake(cup, random));
  for (let idle = 0; idle < PATIENCE && best.points < target; idle++) {
    if (consider(nudge(best.dice, cup.fertility, random))) idle = 0;
  }
  return best;
}

/**
 * A board of real dice that has at least `target` points, and `suits`. Shaking alone would never reach a high target,
 * so the best shake is improved a nudge at a time. If the dictionary is too small for that, it is the richest found.
 */
export function rollAtLeast(
  cup: Cup,
  random: Random,
  score: Scorer,
  target: number,
  suits: (board: Board) => boolean,
): Board {
  let best = { board: "", points: -1 };
  for (let climbs = 0; climbs < MOST_CLIMBS; climbs++) {
    const next = climb(cup, random, score, target);
    if (next.points >= target && suits(next.board)) return next.board;
    if (next.points > best.points) best = next;
  }
  return best.board;
}

const MOST_ROLLS = 2000;

/** The first fair roll that `suits`. */
export function rollUntil(cup: Cup, random: Random, suits: (board: Board) => boolean): Board {
  let board = roll(cup, random);
  for (let rolls = 1; rolls < MOST_ROLLS && !suits(board); rolls++) board = roll(cup, random);
  return board;
}
