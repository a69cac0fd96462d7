// All that drawing an endless run needs, as one download.
export { climbCues } from "./cues.ts";
export { drawBeaten, drawFire, drawFixtures } from "./fixtures.ts";
export { climbHint, drawMeters, METERS_HEIGHT } from "./meters.ts";
