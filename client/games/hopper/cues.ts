import { sideOf } from "#games/hopper/engine/motion.ts";
import type { Scene } from "#games/hopper/engine/scene.ts";
import type { HopperRules } from "./rules.ts";

/** Something that is worth a sound, a spark or a word. */
export type Cue =
  | Exclude<Scene["phase"], "lost">
  | "ate"
  | "stepped"
  | "dropped"
  | "landed"
  | "bounced"
  | "restored"
  | "appeared"
  | "small"
  | "large"
  | ClimbCue;

export type ClimbCue =
  "chained" | "unchained" | "ignited" | "tossed" | "slammed" | "sprang" | "cracked" | "crumbled" | "belted";

/** What happened in one tick. The rules keep no list of it, since the server has no use for one. */
export function cuesBetween({ points }: HopperRules, before: Scene, after: Scene): Cue[] {
  const [was, is] = [before.hero, after.hero];
  const cues: Cue[] = after.phase !== before.phase && after.phase !== "lost" ? [after.phase] : [];
  if (before.phase !== "play") return cues;
  if (after.eaten > before.eaten) cues.push("ate");
  if (is.place === "floor" && was.place !== "floor") cues.push(was.place === "shaft" ? "stepped" : "landed");
  if (is.place !== "floor" && was.place === "floor") cues.push(is.place === "sprung" ? "sprang" : "dropped");
  if (was.vy > 0 && is.vy < 0) cues.push("bounced");
  if (after.wear[1 - sideOf(is)] === 0 && before.wear[1 - sideOf(is)] !== 0) cues.push("restored");
  if (after.pickups.length > before.pickups.length) cues.push("appeared");
  const prize = after.score - before.score - (after.eaten - before.eaten) * points.food;
  if (after.phase === "play" && prize > 0 && !after.climb)
    cues.push(prize === points.small ? "small" : "large");
  return cues;
}
