import { createRandom } from "#games/contract/random.ts";
import { type Ball, colourOf, physicsOf, type Variant } from "./balls.ts";
import { withWhiteInHand } from "./placing.ts";

type Marking = Pick<Ball, "colour" | "number">;

/** A rack's rows from the apex back, and which of them is level with the spot. */
interface Pack {
  rows: Marking[][];
  onSpot: number;
}

const LETTERS = { R: "red", Y: "yellow", B: "black" } as const;
const ENGLISH_PACK: Pack = {
  rows: ["R", "YR", "RBY", "YRYR", "RYYRY"].map((letters) =>
    [...letters].map((letter) => ({ colour: LETTERS[letter as keyof typeof LETTERS] })),
  ),
  onSpot: 2,
};

/** The mean gap between neighbours, in mm. Each ball strays by less than half of it, so none overlap. */
const GAP = 0.02;

/** Two for each ball but the one in the middle. */
export const DRAWS = 28;

/** The numbers from 0 to 1 that set one rack's gaps, and the order of numbered balls. */
export const drawGaps = (seed: string): number[] => Array.from({ length: DRAWS }, createRandom(seed).next);

function numberedPack(variant: NonNullable<Variant>, draws: number[]): Pack {
  const shuffled = (numbers: number[]) => numbers.sort((a, b) => draws[a]! - draws[b]! || a - b);
  const inRows = (sizes: number[], numbers: number[]) =>
    sizes.map((size) => numbers.splice(0, size).map((number) => ({ colour: colourOf(number), number })));
  if (variant === "nine-ball")
    return {
      rows: inRows([1, 2, 3, 2, 1], [1, ...shuffled([2, 3, 4, 5, 6, 7, 8]).toSpliced(3, 0, 9)]),
      onSpot: 2,
    };
  const [solid, ...solids] = shuffled([1, 2, 3, 4, 5, 6, 7]);
  const [stripe, ...stripes] = shuffled([9, 10, 11, 12, 13, 14, 15]);
  const rest = shuffled([...solids, ...stripes]).toSpliced(4, 0, 8);
  return { rows: inRows([1, 2, 3, 4, 5], [...rest.toSpliced(10, 0, solid!), stripe!]), onSpot: 0 };
}

/** The balls set up for a break, with the cue ball in hand. Each seed leaves different gaps. */
export function rack(from: string | number[], variant?: Variant): Ball[] {
  const draws = typeof from === "string" ? drawGaps(from) : [...from];
  const { table, objectBall } = physicsOf(variant);
  const { rows, onSpot } = variant ? numberedPack(variant, draws) : ENGLISH_PACK;
  const pitch = 2 * objectBall.radius + GAP;
  const pack = rows.flatMap((markings, row) =>
    markings.map((marking, place): Ball => {
      const stray = () => (row === 2 && place === 1 ? 0 : (draws.shift()! - 0.5) * GAP * 0.7);
      return {
        ...marking,
        x: table.spot.x + ((row - onSpot) * pitch * Math.sqrt(3)) / 2 + stray(),
        y: table.spot.y + (place - (markings.length - 1) / 2) * pitch + stray(),
      };
    }),
  );
  return withWhiteInHand(pack, variant);
}
