import type { Scene } from "#games/hopper/engine/scene.ts";
import type { ClimbCue } from "../cues.ts";
import type { HopperRules } from "../rules.ts";

/** What happened in one tick that can happen only in a tower. */
export function climbCues({ endless }: HopperRules, before: Scene, after: Scene): ClimbCue[] {
  const [was, is, { hero }] = [before.climb, after.climb, after];
  if (!was || !is || after.phase !== "play") return [];
  const became = (place: string) =>
    after.enemies.some((enemy, i) => enemy.place === place && before.enemies[i]?.place !== place);
  const hasLanded = hero.place === "floor" && before.hero.place !== "floor";
  const happened: [ClimbCue, boolean][] = [
    ["chained", endless.multiplierOf(is) > endless.multiplierOf(was)],
    ["unchained", endless.multiplierOf(is) < endless.multiplierOf(was)],
    ["ignited", is.fire > was.fire],
    ["tossed", became("tossed")],
    ["slammed", became("stunned")],
    ["cracked", is.cracks.some((ticks, floor) => ticks > 0 && was.cracks[floor] === 0)],
    [
      "crumbled",
      is.cracks.some((ticks, floor) => ticks === endless.fallenTicks && ticks !== was.cracks[floor]),
    ],
    ["belted", hasLanded && is.tower.floors[hero.floor]?.fixture?.kind === "belt"],
  ];
  return happened.flatMap(([cue, isSo]) => (isSo ? cue : []));
}
