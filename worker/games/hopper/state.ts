import type { Instant } from "#games/contract/game.ts";
import type { Seat, SeatInfo } from "#games/contract/seats.ts";
import type { MessageIdIn } from "#messages/message.ts";
import type { Scene, Speed } from "./engine/scene.ts";
import type { Key } from "./engine/tick.ts";

/** Why a score does not count for a leaderboard. */
export type Unranked = MessageIdIn<"hopper.unranked">;

export type Mode = "classic" | "endless" | "practice";

export interface Options {
  speed: Speed;
  daily: boolean;
  mode: Mode;
  /** Where practice begins. */
  stage?: number | undefined;
}

export const DEFAULTS: Options = { speed: "normal", daily: false, mode: "classic" };

export interface Setup {
  speed: Speed;
  /** One for each stage. An endless run's towers each have a seed that is made from all of them. */
  seeds: string[];
  dayEndsAt: Instant | null;
  /** A classic setup has neither. */
  mode?: Mode | undefined;
  stage?: number | undefined;
}

export interface Inputs {
  type: "inputs";
  stage?: number | undefined;
  from: number;
  to: number;
  keys: Key[];
}

export type Move = { type: "start" } | Inputs | { type: "quit" } | { type: "close" };

export type RunEnding = "won" | "lost" | "quit" | "out-of-time" | "left" | "resigned";

/** One seat's go at the stages, or at the towers, which are numbered as stages too. */
export interface Run {
  /** The stage in play, or the last one played. */
  scene: Scene;
  /** Spent on the stages before this one. */
  earlierTicks: number;
  stageStartedAt: Instant;
  movedAt: Instant;
  /** The furthest that it fell behind the clock: summed over earlier stages, and in this one. */
  earlierLagMs: number;
  lagMs: number;
  unranked: Unranked | null;
  ending: RunEnding | null;
}

export interface State extends Setup {
  seats: SeatInfo[];
  runs: (Run | null)[];
  closed: boolean;
  activeAt: Instant | null;
  finishedAt: Instant | null;
}

/** How far a run has come. Anyone may see it. */
export interface RunSummary {
  /** `resting` is between stages. */
  status: "waiting" | "playing" | "resting" | "over";
  /** 0 until the first has begun. */
  stage: number;
  score: number;
  lives: number;
  ticks: number;
  ending: RunEnding | null;
}

/** The viewer's own run, and the standings. */
export interface View extends RunSummary {
  seat: Seat | null;
  seed: string | null;
  /** The next inputs start from here. */
  tick: number;
  /** As of `tick`, for a reloaded page to carry on from. */
  scene: Scene | null;
  stageStartedAt: Instant | null;
  /** How far behind the clock this stage may fall before the run is unranked. */
  allowanceMs: number;
  ranked: boolean;
  unrankedReason: Unranked | null;
  /** Whose run is under way and can still count for the leaderboard. */
  rankedSeat: Seat | null;
  dayEndsAt: Instant | null;
  closed: boolean;
  standings: RunSummary[];
}

export interface Glimpse {
  stage: number;
}
