// Who meets whom. An entrant is known by their seed, counted from 0, so the lower number is the higher seed.

export type Seed = number;

/** Who is in a match, with whoever starts first. Null is a bye, or a winner who is not yet known. */
export type Pair = [Seed | null, Seed | null];

/** Seeds from the top of a bracket to the bottom, such that the best two can meet only in the final, and so on. */
function bracketOrder(size: number): Seed[] {
  return size === 1 ? [0] : bracketOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

/** A knockout's rounds. The winners of slots 2n and 2n + 1 meet in the next round's slot n. */
export function knockoutRounds(entrants: number): Pair[][] {
  const rounds = 32 - Math.clz32(entrants - 1);
  const order = bracketOrder(2 ** rounds).map((seed) => (seed < entrants ? seed : null));
  return Array.from({ length: rounds }, (_, round) =>
    Array.from(
      { length: 2 ** (rounds - round - 1) },
      (_, slot): Pair =>
        round === 0 ? [order[2 * slot] ?? null, order[2 * slot + 1] ?? null] : [null, null],
    ),
  );
}

/**
 * A league's rounds, by the circle method: all but one stand in a ring, and each round pairs them across it from a
 * different place. Whoever is at that place meets the one left over, or with odd numbers rests.
 */
export function leagueRounds(entrants: number): Pair[][] {
  const ring = entrants % 2 === 0 ? entrants - 1 : entrants;
  const starting = (firstStarts: boolean, one: Seed, other: Seed): Pair =>
    firstStarts ? [one, other] : [other, one];
  return Array.from({ length: ring }, (_, round) => [
    ring < entrants ? starting(round % 2 === 0, round, ring) : [round, null],
    ...Array.from({ length: (ring - 1) / 2 }, (_, i) =>
      starting(i % 2 === 0, (round + i + 1) % ring, (round + ring - i - 1) % ring),
    ),
  ]);
}
