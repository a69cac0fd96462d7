// Makes an endless run's towers from their seeds.
import { createRandom, pick, type Random } from "#games/contract/random.ts";
import type { Species } from "../figures.ts";
import {
  CELL,
  cellCentre,
  FLOOR_LEFT,
  type Floor,
  foodBits,
  type Gap,
  gapAt,
  LOWEST_FLOOR,
  type Stage,
} from "../stages.ts";

/** What each tower brings in, from the second on. Later towers mix whatever has been met. */
export const NOVELTIES = ["belt", "chilli", "spring", "hedgehog", "door", "bricks", "island"] as const;
export type Novelty = (typeof NOVELTIES)[number];

export const noveltyOf = (tower: number): Novelty | undefined => NOVELTIES[tower - 2];

type Kind = Exclude<Novelty, "hedgehog"> | "plain" | "hole";
type Layout = Pick<Floor, "gaps" | "fixture">;

/** In pixels. The nearest is as in the six stages. */
const NEAREST = 36;
const FURTHEST = 54;
const TALLEST = 216;
/** The left half of a floor's food, which the right half mirrors. */
const MEALS = ["_ooo_ooo", "__oo_ooo", "_oo_oo_o", "___ooooo", "_oooo___", "_o_o_o_o", "__ooo__o"];
const CROWDS: Species[] = ["beetle", "beetle", "toadstool", "toadstool", "tinMan", "tinMan"];

const between = (random: Random, least: number, most: number) => least + random.below(most - least + 1);

/** From the bottom up. It takes two floors to make an island: the upper has the hole that leads to it. */
function layOut(kind: Kind, random: Random): Layout[] {
  const cell = between(random, 4, 10);
  const only = (fixture: Floor["fixture"], ...gaps: Gap[]) => ({ gaps, fixture });
  switch (kind) {
    case "plain":
      return [only(null)];
    case "hole":
      return [only(null, gapAt(cell, 2))];
    case "belt":
      return [only({ kind, way: pick(random, [-1, 1] as const) })];
    case "bricks":
      return [only({ kind, ...gapAt(cell - 1, 3) })];
    case "island": {
      const left = between(random, 2, 4);
      return [only(null, gapAt(left, 2), gapAt(left + 8, 2)), only(null, gapAt(left + 4, 2))];
    }
    default:
      return [only({ kind, x: cellCentre(cell) })];
  }
}

const cellsOf = ({ from, to }: Gap) =>
  (1 << ((to - FLOOR_LEFT) / CELL)) - (1 << ((from - FLOOR_LEFT) / CELL));

/** A bit for each cell that has a hole or a fixture in it. */
function takenCells({ gaps, fixture }: Layout): number {
  const holes = gaps.reduce((bits, gap) => bits | cellsOf(gap), 0);
  if (!fixture || fixture.kind === "belt") return holes;
  return cellsOf(
    fixture.kind === "bricks" ? fixture : { from: fixture.x - CELL / 2, to: fixture.x + CELL / 2 },
  );
}

/** Whoever drops through a hole or is thrown by a spring must land on bare floor, with a cell to spare. */
function isSound(layouts: Layout[]): boolean {
  const taken = layouts.map(takenCells);
  const isClear = (cells: number, i: number) =>
    ((cells | (cells << 1) | (cells >> 1)) & (taken[i + 1] ?? 0)) === 0;
  return layouts.at(-1)?.fixture?.kind !== "spring" && taken.every(isClear);
}

/** A new thing comes twice, among nothing else that is new. A chilli comes once in every tower after its first. */
function kindsFor(tower: number, random: Random): Kind[] {
  const novelty = noveltyOf(tower);
  const known = NOVELTIES.slice(0, tower - 1);
  const shown: Kind[] = novelty && novelty !== "hedgehog" && novelty !== "chilli" ? [novelty, novelty] : [];
  const kinds: Kind[] = novelty === "island" ? [novelty] : shown;
  if (known.includes("chilli")) kinds.push("chilli");
  const others = known.filter(
    (one): one is Exclude<Novelty, "hedgehog"> => !novelty && one !== "hedgehog" && one !== "chilli",
  );
  const count = between(random, 3, Math.min(6, 2 + tower));
  while (kinds.length < count) kinds.push(pick<Kind>(random, ["plain", "hole", ...others]));
  for (let i = kinds.length - 1; i > 0; i--) kinds.push(...kinds.splice(random.below(i + 1), 1));
  return kinds;
}

function floorsFor(tower: number, random: Random): Floor[] {
  let layouts: Layout[];
  do layouts = ["plain" as const, ...kindsFor(tower, random)].flatMap((kind) => layOut(kind, random));
  while ((layouts.length - 1) * NEAREST > TALLEST || !isSound(layouts));
  const furthest = Math.min(FURTHEST, Math.floor(TALLEST / (layouts.length - 1)));
  let y = LOWEST_FLOOR;
  return layouts.map((layout, i) => {
    const half = pick(random, MEALS);
    if (i > 0) y -= between(random, NEAREST, furthest);
    return { y, food: foodBits(half + [...half].reverse().join("")) & ~takenCells(layout), ...layout };
  });
}

function enemiesFor(tower: number, random: Random): Species[] {
  const enemies = Array<Species>(Math.min(5, 2 + Math.floor(tower / 2))).fill(
    CROWDS[(tower - 1) % CROWDS.length]!,
  );
  const isMixed = tower > NOVELTIES.length + 1;
  if (noveltyOf(tower) === "hedgehog" || (isMixed && random.below(2) === 0)) enemies[0] = "hedgehog";
  if (isMixed) enemies.fill("fox", 1, 2 + Math.floor(tower / 16));
  return enemies;
}

/** Towers are numbered from 1. */
export function makeTower(tower: number, seed: string): Stage {
  const random = createRandom(`tower ${seed}`);
  return {
    floors: floorsFor(tower, random),
    enemies: enemiesFor(tower, random),
    pace: [Math.min(90, 56 + 6 * tower), Math.min(100, 68 + 6 * tower)],
    cunning: Math.min(92, 30 + 12 * tower),
    haste: Math.min(28, Math.max(0, tower - 2) * 3),
  };
}
