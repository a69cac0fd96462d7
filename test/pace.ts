// What `npm test` has time for. `npm test -- slow` runs the rest, and `.ci/run` runs both.

/** Tests in Node that mostly wait for a deploy, a long backup or a real alarm. */
export const SLOW_IN_NODE = ["test/cli/{deploy,backup-in-play,tournament}.test.ts"];

/** In the browser: each game played through, and what every table and visit shares. */
export const QUICK_IN_BROWSER = [
  "{spheres,pool,words,hopper}.spec.ts",
  "table/{table-shell,visit,prompts,refusals}.spec.ts",
  "{harness,new-game,own-device}.spec.ts",
];
