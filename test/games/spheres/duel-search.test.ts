import { expect, test } from "vitest";
import { createRandom } from "#games/contract/random.ts";
import { choose } from "#games/spheres/moves.ts";
import { searchDuel } from "#games/spheres/search/duel.ts";
import { finish } from "../finish.ts";
import { start } from "./drawn.ts";

/** By the plain rules, trying everything: the mover's lead at the end, after each square. */
function leadsIn(state) {
  return state.board.map((_, square) => {
    const after = choose(state, state.turn, square);
    return after.turn === null
      ? after.scores[state.turn] - after.scores[1 - state.turn]
      : -Math.max(...leadsIn(after));
  });
}

test.for(["own", "any"])(
  "three moves from the end with %s scoring, it agrees with trying every line",
  (scoring) => {
    for (const seed of ["a", "b", "c"]) {
      const random = createRandom(seed);
      let state = start({ duel: true, turns: 9, scoring });
      for (let move = 0; move < 33; move++) state = choose(state, state.turn, random.below(25));
      const leads = leadsIn(state);
      const { leadOver } = finish(searchDuel(state, state.turn, 100_000, random));
      expect(leads.map((_, square) => leadOver(square))).toEqual(
        leads.map((lead) => Math.max(...leads) - lead + 0),
      );
    }
  },
);
