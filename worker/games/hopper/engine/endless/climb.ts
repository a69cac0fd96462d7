// What happens in a tick of an endless tower, besides all that happens in a classic stage.
import { takeMouthful } from "../food.ts";
import { SAFE_LANDING } from "../hero.ts";
import { type Climb, pixels, type Scene } from "../scene.ts";
import type { Floor } from "../stages.ts";
import { recover, slamDoor } from "./fighting.ts";
import { fullFuse, scoreMouthful } from "./scoring.ts";
import { makeTower } from "./towers.ts";

/** In ticks: a chilli, the time that loose bricks hold once trodden on, and the time that they are gone for. */
const FIRE = 420;
const HOLDING = 56;
export const FALLEN = 420;
/** Units a tick. */
const SPRING = 150;
/** Pixels from a fixture's middle within which it acts. No step is long enough to miss that. */
const NEAR = 3;
/** Pixels past a door at which it swings shut. */
const THRESHOLD = 10;

export function openClimb(
  { stage, seed, speed }: Pick<Scene, "stage" | "speed"> & { seed: string },
  { chain, ticksAllowed }: Pick<Climb, "chain" | "ticksAllowed">,
): Climb {
  const tower = makeTower(stage, seed);
  const fuse = chain > 0 ? fullFuse({ speed }) : 0;
  return { tower, ticksAllowed, chain, fuse, fire: 0, beaten: 0, cracks: tower.floors.map(() => 0) };
}

function alter(climb: Climb, floor: number, change: Partial<Floor>): void {
  const { floors } = climb.tower;
  climb.tower = { ...climb.tower, floors: floors.with(floor, { ...floors[floor]!, ...change }) };
}

function meetFixture(scene: Scene, climb: Climb): void {
  const { hero } = scene;
  const { fixture } = climb.tower.floors[hero.floor]!;
  if (!fixture || fixture.kind === "belt") return;
  const x = pixels(hero.x);
  if (fixture.kind === "bricks") {
    if (x > fixture.from && x < fixture.to) climb.cracks[hero.floor] ||= HOLDING + FALLEN;
    return;
  }
  const past = (x - fixture.x) * hero.facing;
  if (fixture.kind === "door") {
    if (Math.abs(past - THRESHOLD) < NEAR && slamDoor(scene, climb))
      alter(climb, hero.floor, { fixture: null });
  } else if (Math.abs(past) >= NEAR) return;
  else if (fixture.kind === "spring") {
    hero.place = "sprung";
    hero.vy = -SPRING;
  } else {
    climb.fire = FIRE;
    climb.beaten = 0;
    alter(climb, hero.floor, { fixture: null });
  }
}

function tendBricks(climb: Climb, floor: number): void {
  const left = --climb.cracks[floor]!;
  const { fixture } = climb.tower.floors[floor]!;
  if (left === 0) alter(climb, floor, { gaps: [] });
  else if (left === FALLEN && fixture?.kind === "bricks")
    alter(climb, floor, { gaps: [{ from: fixture.from, to: fixture.to }] });
}

export function playTower(scene: Scene, climb: Climb): void {
  const { hero } = scene;
  if (climb.fuse > 0 && --climb.fuse === 0) climb.chain = 0;
  // The fire may go out between two enemies, as a drop may end there.
  if (climb.fire > 0 && --climb.fire === 0) hero.safe = Math.max(hero.safe, SAFE_LANDING);
  for (let floor = 0; floor < climb.cracks.length; floor++)
    if (climb.cracks[floor]! > 0) tendBricks(climb, floor);
  for (const enemy of scene.enemies)
    if (enemy.place === "stunned" || enemy.place === "tossed") recover(scene, enemy);
  if (hero.place !== "floor") return;
  if (takeMouthful(scene)) scoreMouthful(scene, climb);
  meetFixture(scene, climb);
}
