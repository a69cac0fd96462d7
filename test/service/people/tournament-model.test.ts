// Pairing, progress and standings, with no tables: a game's report is simply handed in.
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom } from "#games/contract/random.ts";
import { HOUR } from "#lib/time.ts";
import { enter, withdraw } from "../../../worker/tournaments/model/entering.ts";
import { errandsOf } from "../../../worker/tournaments/model/errands.ts";
import { knockoutRounds, leagueRounds } from "../../../worker/tournaments/model/pairing.ts";
import { firstState } from "../../../worker/tournaments/model/planning.ts";
import { advance, draw, fixturesOf, recordGame } from "../../../worker/tournaments/model/progress.ts";
import { standingsOf, winnerOf } from "../../../worker/tournaments/model/standings.ts";
import { roundEnds, seatsIn } from "../../../worker/tournaments/model/state.ts";

const sizes = (least, most) => Array.from({ length: most - least + 1 }, (_, i) => least + i);

function started(format, size, rounds = null) {
  const settings = { name: "Cup", game: "pool", format, options: {}, rounds, roundHours: 1, club: null };
  const state = firstState({ id: "cup", settings, organiser: { id: "o", name: "O" }, startsAt: null }, 0);
  for (const seed of sizes(0, size - 1)) enter(state, { id: `p${seed}`, name: `P${seed}` });
  draw(state, () => 0);
  advance(state, 0);
  return state;
}

const underWay = (state) => fixturesOf(state).filter(({ game, match }) => !game.over && !match.result);

const PLACES = { first: [1, 2], second: [2, 1], draw: [1, 1] };

function report(state, fixture, places, { now = 0, scores = [], moved = [0, 1] } = {}) {
  recordGame(state, fixture, { ending: { reason: "played" }, result: { places, scores }, moved }, now);
  advance(state, now);
}

/** `choose` is given the seeds in their seats, and names the winner, or null for a draw. */
function playOut(state, choose) {
  for (let [next] = underWay(state); next; [next] = underWay(state)) {
    const seats = seatsIn(next.match, next.number);
    const winner = choose(seats);
    report(state, next, winner === null ? PLACES.draw : seats.map((seed) => (seed === winner ? 1 : 2)));
  }
  return state;
}

const table = (state) => standingsOf(state).map(({ rank, seed, points }) => `${rank}. P${seed} ${points}`);

describe("a knockout", () => {
  test("of eight is drawn as in any printed bracket", () => {
    expect(knockoutRounds(8)[0].map((pair) => pair.map((seed) => seed + 1).join("v"))).toEqual([
      "1v8",
      "4v5",
      "2v7",
      "3v6",
    ]);
  });

  test("of every size gives its byes to the top seeds, and has one match fewer than it has players", () => {
    for (const size of sizes(2, 128)) {
      const [first] = knockoutRounds(size);
      const byes = first.filter((pair) => pair.includes(null)).map(([seed]) => seed);
      expect(
        first
          .flat()
          .filter((seed) => seed !== null)
          .sort((a, b) => a - b),
      ).toEqual(sizes(0, size - 1));
      expect(byes.sort((a, b) => a - b)).toEqual(sizes(0, 2 ** Math.ceil(Math.log2(size)) - size - 1));
      const state = playOut(started("knockout", size), (seats) => Math.min(...seats));
      expect(fixturesOf(state)).toHaveLength(size - 1);
      // If the higher seed always wins, each round is among the best who could be in it.
      for (const { matches } of state.rounds.slice(1))
        expect(Math.max(...matches.flatMap(({ players }) => players))).toBe(2 * matches.length - 1);
      expect(winnerOf(state)).toBe(0);
    }
  });

  test("plays a drawn match again with sides swapped, and then gives it to the higher seed", () => {
    const state = started("knockout", 2);
    const seatings = [];
    playOut(state, (seats) => seatings.push(seats.join()) && null);
    expect(seatings).toEqual(["0,1", "1,0"]);
    expect(state.rounds[0].matches[0].result).toMatchObject({ winner: 0, by: "seed" });

    const other = started("knockout", 2);
    report(other, underWay(other)[0], PLACES.draw);
    report(other, underWay(other)[0], PLACES.first, { scores: [9, 4] });
    expect(other.rounds[0].matches[0].result).toEqual({ winner: 1, by: "play", scores: [4, 9] });
  });

  test("begins a match as soon as its players are known, and times its round from the end of the one before", () => {
    const state = started("knockout", 5);
    expect(underWay(state).map(({ round, match }) => [round, match.players])).toEqual([
      [0, [3, 4]],
      [1, [1, 2]],
    ]);
    expect(roundEnds(state)).toEqual([HOUR, 2 * HOUR, 3 * HOUR]);
    report(state, underWay(state)[0], PLACES.first, { now: HOUR / 2 });
    expect(roundEnds(state)).toEqual([HOUR, 1.5 * HOUR, 2.5 * HOUR]);
  });
});

describe("a league", () => {
  test("of every size has everyone meet everyone once, rest at most once, and start half their games", () => {
    for (const size of sizes(3, 20)) {
      const rounds = leagueRounds(size);
      const games = rounds.flat().filter((pair) => !pair.includes(null));
      expect(rounds).toHaveLength(size % 2 ? size : size - 1);
      expect(games).toHaveLength((size * (size - 1)) / 2);
      expect(new Set(games.map((pair) => pair.toSorted().join())).size).toBe(games.length);
      for (const round of rounds)
        expect(
          round
            .flat()
            .filter((seed) => seed !== null)
            .sort((a, b) => a - b),
        ).toEqual(sizes(0, size - 1));
      for (const seed of sizes(0, size - 1)) {
        const starts = games.filter(([first]) => first === seed).length;
        expect(Math.abs(2 * starts - (size - 1))).toBeLessThanOrEqual(1);
      }
    }
  });

  test("gives 3 for a win and 1 for a draw, and splits those who are level by their own game", () => {
    const winners = { "0,1": 1, "0,2": 0, "0,3": 0, "1,2": 2, "1,3": 1, "2,3": null };
    const state = playOut(started("league", 4), (seats) => winners[seats.toSorted().join()]);
    expect(table(state)).toEqual(["1. P1 6", "2. P0 6", "3. P2 4", "4. P3 1"]);
  });

  test("gives a leaver's remaining games to their opponents, and does not crown them", () => {
    const state = started("league", 4);
    for (const _ of sizes(1, 4)) {
      const [next] = underWay(state);
      report(
        state,
        next,
        next.match.players[0] === 0
          ? PLACES.first
          : next.match.players[1] === 0
            ? PLACES.second
            : PLACES.draw,
      );
    }
    withdraw(state, "p0", "left");
    advance(state, 0);
    playOut(state, () => null);
    expect(standingsOf(state).map(({ points }) => points)).toEqual([5, 2, 2, 6]);
    expect([standingsOf(state).at(-1).seed, winnerOf(state) === 0]).toEqual([0, false]);
  });
});

describe("a series", () => {
  const playRound = (state, scores) => {
    for (const next of underWay(state)) {
      const score = scores[next.slot];
      report(state, next, [1], { scores: [score ?? 0], moved: score === null ? [] : [0] });
    }
  };

  test("gives points by place, the same for equal scores and none for no attempt, and then goes by total score", () => {
    const state = started("series", 4, 2);
    playRound(state, [10, 30, 30, null]);
    expect(table(state)).toEqual(["1. P1 4", "1. P2 4", "3. P0 2", "4. P3 0"]);
    playRound(state, [90, 5, 0, 7]);
    expect(table(state)).toEqual(["1. P0 6", "2. P1 6", "3. P2 5", "4. P3 3"]);
  });

  test("that nobody plays has no winner", () => {
    const state = started("series", 2, 1);
    playRound(state, [null, null]);
    expect([state.finishedAt, winnerOf(state)]).toEqual([0, null]);
  });
});

test.each([
  ["knockout", 2, 128],
  ["league", 3, 20],
  ["series", 2, 200],
])(
  "a %s ends with one winner, whatever the results, their order, their repeats and who leaves",
  (format, least, most) => {
    const anySize = fc.oneof(fc.integer({ min: least, max: 9 }), fc.integer({ min: least, max: most }));
    fc.assert(
      fc.property(anySize, fc.string(), (size, seed) => {
        const { below } = createRandom(seed);
        const state = started(format, size, 2);
        const stayer = below(size);
        const anyResult = () => [Object.values(PLACES)[below(3)], { scores: [below(50), below(50)] }];
        for (let open = underWay(state); open.length > 0; open = underWay(state)) {
          const seated = open.flatMap(({ match }) => match.players);
          if (new Set(seated).size !== seated.length) throw new Error("Someone has two games at once.");
          const [next, leaver] = [open[below(open.length)], below(size)];
          if (below(12) === 0 && leaver !== stayer) withdraw(state, `p${leaver}`, "left");
          advance(state, 0);
          report(state, next, ...anyResult());
          if (below(10) > 0) continue;
          const before = JSON.stringify(state);
          report(state, next, ...anyResult());
          expect(JSON.stringify(state)).toBe(before);
        }
        const standings = standingsOf(state);
        expect(state.finishedAt).toBe(0);
        expect(standings).toHaveLength(size);
        expect(standings.filter(({ rank }) => rank === 1)).toHaveLength(1);
        const [{ seed: first, points }] = standings;
        // A knockout's last players can all have left, and in a league the one who stayed can have lost every game.
        expect(winnerOf(state)).toBe(state.entrants[first].out || points === 0 ? null : first);
        if (format !== "knockout") expect(state.entrants[first].out).toBeUndefined();
        expect(errandsOf(state, 0).filter(({ creates }) => creates)).toEqual([]);
      }),
      { numRuns: 40 },
    );
  },
);
