// Who is ahead. It follows from the results alone.
import type { Format } from "#games/contract/formats.ts";
import type { Seed } from "./pairing.ts";
import { isOver, type Match, playersOf, type Round, type State } from "./state.ts";

const [WIN, DRAW] = [3, 1];

export interface Standing {
  seed: Seed;
  rank: number;
  points: number;
  played: number;
  won: number;
  drawn: number;
}

/** An entrant's record, and what orders it: the first number that differs decides, and the higher is better. */
type Tally = Omit<Standing, "rank"> & { order: number[] };

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

const decided = ({ rounds }: State): Match[] =>
  rounds.flatMap(({ matches }) => matches.filter(({ result }) => result && result.by !== "bye"));

function recordIn(matches: Match[], seed: Seed) {
  const own = matches.filter(({ players }) => players.includes(seed));
  const won = own.filter(({ result }) => result?.winner === seed).length;
  const drawn = own.filter(({ result }) => result?.winner === null && result.by !== "forfeit").length;
  return { seed, played: own.length, won, drawn, points: WIN * won + DRAW * drawn };
}

function knockout(state: State): Tally[] {
  const matches = decided(state);
  const lostIn = new Map(
    state.rounds.flatMap((round, i) =>
      round.matches.flatMap((match) =>
        playersOf(match).flatMap((seed): [Seed, number][] =>
          match.result && match.result.winner !== seed ? [[seed, i]] : [],
        ),
      ),
    ),
  );
  return state.entrants.map((_, seed) => {
    const record = recordIn(matches, seed);
    return { ...record, points: record.won, order: [lostIn.get(seed) ?? state.rounds.length] };
  });
}

function league(state: State): Tally[] {
  const matches = decided(state);
  const records = state.entrants.map((_, seed) => recordIn(matches, seed));
  return records.map((record) => {
    const isLevel = (seed: Seed) => records[seed]?.points === record.points;
    const headToHead = recordIn(
      matches.filter((match) => playersOf(match).every(isLevel)),
      record.seed,
    );
    return { ...record, order: [record.points, headToHead.points, record.won] };
  });
}

export const scoreIn = ({ result }: Match): number | null => result?.scores?.[0] ?? null;

/** By slot. First place earns as many as there are entrants, and each place below one fewer. No attempt earns none. */
export function seriesPoints({ matches }: Round): number[] {
  const scores = matches.map(scoreIn);
  const bestFirst = scores.filter((score) => score !== null).sort((a, b) => b - a);
  return scores.map((score) => (score === null ? 0 : matches.length - bestFirst.indexOf(score)));
}

/** A round counts once it is over, so that the standings give nothing away. An entrant's slot is their seed. */
function series({ rounds, entrants }: State): Tally[] {
  const counted = rounds
    .filter(isOver)
    .map((round) => ({ points: seriesPoints(round), scores: round.matches.map(scoreIn) }));
  return entrants.map((_, seed) => {
    const earned = counted.map(({ points }) => points[seed] ?? 0);
    const total = sum(counted.map(({ scores }) => scores[seed] ?? 0));
    const [played, won] = [earned.filter((one) => one > 0), earned.filter((one) => one === entrants.length)];
    return {
      seed,
      points: sum(earned),
      played: played.length,
      won: won.length,
      drawn: 0,
      order: [sum(earned), total],
    };
  });
}

const TALLIES: Record<Format, (state: State) => Tally[]> = { knockout, league, series };

const compare = (a: number[], b: number[]) =>
  a.map((value, i) => (b[i] ?? 0) - value).find((gap) => gap !== 0) ?? 0;

/**
 * The best first. Those who are level share a rank, except that the higher seed takes first place at the end. In a
 * league or a series, whoever has gone comes after all who stayed.
 */
export function standingsOf(state: State): Standing[] {
  if (state.rounds.length === 0) return [];
  const { format } = state.settings;
  const stayed = (seed: Seed) => Number(format === "knockout" || !state.entrants[seed]?.out);
  const tallies = TALLIES[format](state)
    .map((tally) => ({ ...tally, order: [stayed(tally.seed), ...tally.order] }))
    .sort((a, b) => compare(a.order, b.order));
  const isCrowned = state.finishedAt !== null && !state.cancelled;
  let rank = 0;
  return tallies.map(({ order, ...tally }, i) => {
    const above = tallies[i - 1];
    if (!above || compare(above.order, order) !== 0 || (isCrowned && i === 1)) rank = i + 1;
    return { ...tally, rank };
  });
}

/** Null until the end, and if it was cancelled, everyone left, or nobody made an attempt. */
export function winnerOf(state: State): Seed | null {
  if (state.finishedAt === null || state.cancelled) return null;
  const [first] = standingsOf(state);
  return first && first.points > 0 && !state.entrants[first.seed]?.out ? first.seed : null;
}
