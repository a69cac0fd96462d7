import { pick } from "#games/contract/random.ts";
import { SQUARES } from "#games/spheres/board.ts";
import { spheres } from "#games/spheres/rules.ts";
import type { Move, State } from "#games/spheres/state.ts";
import type { Driver } from "../conformance/driver.ts";

const me = { kind: "me" } as const;
const open = { kind: "open" } as const;
const bot = (level: number) => ({ kind: "bot", level }) as const;

const HELP: Move[] = [{ type: "hint" }, { type: "undo" }];
const RARE: Move[] = [{ type: "flip" }, { type: "flip" }, { type: "end" }];

export const driver: Driver<State, Move> = {
  tables: [
    { name: "two friends and two bots", options: {}, seats: [me, bot(2), open, bot(1)] },
    { name: "four people", options: { rotation: "forward", first: 2 }, seats: [me, open, open, open] },
    { name: "one device", options: { scoring: "any", turns: 30 }, seats: [me, me, me, me] },
    { name: "a short solo game", options: { turns: 2, first: 3 }, seats: [me, bot(3), bot(3), bot(3)] },
    { name: "a duel by link", options: { duel: true, first: 3 }, seats: [me, open] },
    { name: "a duel with a bot", options: { duel: true, turns: 5 }, seats: [bot(2), me] },
    { name: "a daily challenge", options: { daily: true }, seats: [me] },
  ],
  move(state, seat, random, at) {
    if (random.below(20) === 0) {
      const move = pick(random, random.below(10) === 0 ? RARE : HELP);
      if (spheres.play(state, seat, move, at).ok) return move;
    }
    return seat === state.turn ? { square: random.below(SQUARES) } : null;
  },
  pause: (_, random) => random.below(60_000),
  secrets({ puzzle, turn, board }, { seats }) {
    if (!puzzle || turn === null) return [];
    return [puzzle.salt, puzzle.best, ...(seats.length === 0 ? [puzzle.board, board, /"square"/] : [])];
  },
};
