import { chooseMove } from "#games/pool/bot/bot.ts";
import { LEVELS } from "#games/pool/bot/levels.ts";
import { D } from "#games/pool/physics/english-table.ts";
import { placeWhite } from "#games/pool/placing.ts";
import type { Move, State } from "#games/pool/state.ts";
import { mustCallPocket } from "#games/pool/targets.ts";
import type { Driver } from "../conformance/driver.ts";
import { finish } from "../finish.ts";
import { nextPot } from "./potter.ts";
import { seededShot } from "./shots.ts";

const me = { kind: "me" } as const;
/** Quick, and good enough to finish a frame. */
const PLAYER = { ...LEVELS[5], simulations: 20, tricks: [] };

export const driver: Driver<State, Move> = {
  plays: 3,
  tables: [
    { name: "two friends", options: {}, seats: [me, { kind: "open" }] },
    { name: "three frames on one device", options: { frames: 3, first: 1 }, seats: [me, me] },
    { name: "against a bot", options: { first: 0 }, seats: [me, { kind: "bot", level: 2 }] },
    { name: "American eight-ball", options: { variant: "american" }, seats: [me, { kind: "open" }] },
    {
      name: "nine-ball against a bot",
      options: { variant: "nine-ball", frames: 3 },
      seats: [me, { kind: "bot", level: 3 }],
    },
    { name: "practice", options: { mode: "practice" }, seats: [me] },
    { name: "speed", options: { mode: "speed" }, seats: [me] },
    { name: "break", options: { mode: "break" }, seats: [me] },
    { name: "the daily challenge", options: { daily: true }, seats: [me] },
  ],
  move({ view, seats, earlier }, seat, random) {
    if (seat !== view.turn) return null;
    if (view.mode !== "match" && random.below(40) === 0) return { type: "finish" };
    if (view.mode === "practice" && random.below(4) === 0) {
      return random.below(2)
        ? { type: "rerack" }
        : { type: "arrange", balls: seededShot("wild", random.below(1e6)).balls };
    }
    const other = seats[1 - seat];
    if (other?.kind === "bot" && other.holder === undefined && random.below(8) === 0)
      return { type: earlier?.turn === seat ? "undo" : "hint" };
    if (view.call !== "nominate" && random.below(5) === 0) {
      const from = { x: D.x - random.below(100), y: D.y + random.below(100) };
      const placed = view.inHand && placeWhite(view.balls, from, view).ok;
      return {
        type: "shot",
        angle: random.below(360_000),
        power: 1 + random.below(1000),
        ...(placed && { from }),
        ...(mustCallPocket(view) && { pocket: random.below(6) }),
      };
    }
    return view.mode === "match" ? finish(chooseMove(view, PLAYER, random)) : nextPot(view.balls);
  },
  pause: (_, random) => (random.below(60) === 0 ? 30 * 3_600_000 : random.below(20_000)),
  // These tables have no day, so they keep no secret.
  secrets: () => [],
};
