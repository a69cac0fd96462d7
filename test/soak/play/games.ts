// The tables that people make, and the moves that they choose at them.
import { pick } from "#games/contract/random.ts";
import { findPath } from "#games/words/board.ts";
import { resources } from "../../games/resources.ts";
import { chooseMove } from "../../program/moves.ts";

const SHOTS_A_FRAME = 60;

/** For each game, the options of one that lasts about so many moves. Words and Hopper last until people stop. */
const OPTIONS = {
  spheres: (length) => ({ duel: true, turns: Math.min(99, Math.ceil(length / 4)) }),
  pool: (length) => ({ frames: Math.min(5, 1 + 2 * Math.floor(length / SHOTS_A_FRAME / 2)) }),
  words: (length) => ({ size: length > 100 ? 5 : 4 }),
  hopper: () => ({}),
};

export const GAMES = Object.keys(OPTIONS);
export const GAMES_OF_TURNS = ["spheres", "pool"];

export const requestFor = (game, length) => ({ game, options: OPTIONS[game](length) });

/** Chooses the moves at one table. It knows the whole dictionary, so that a round of Words can be long. */
export function createChooser(random) {
  let words = null;
  return (view, stop) => {
    if (view.game !== "words" || view.state.phase !== "playing" || stop)
      return chooseMove(view, random, stop);
    const letters = view.state.board.map((face) => face[0]).join("");
    if (!words) {
      const { common, rare } = resources.dictionary.solve(letters, view.options.minLength);
      words = [...common, ...rare];
    }
    const found = new Set(view.state.words.map(({ word }) => word));
    const left = words.filter((word) => !found.has(word));
    return left.length > 0 ? { type: "word", path: findPath(letters, pick(random, left)) } : { type: "stop" };
  };
}
