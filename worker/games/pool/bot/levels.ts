type Trick = "double" | "kick" | "plant";

/** Every level runs the same search. */
export interface Level {
  /** Standard deviations of its cueing: aim in degrees, pace as a share, and tip in thousandths of the radius. */
  aim: number;
  pace: number;
  tip: number;
  /** The most shots that it may try in its head for each one played. */
  simulations: number;
  /** How far from the centre it will strike, in thousandths of the radius. */
  screw: number;
  side: number;
  tricks: Trick[];
  /** 1 thinks only of this pot, 2 also of the next, and 3 of how the rest of the balls lie. */
  depth: 1 | 2 | 3;
  /** Whether even its first look at a stroke allows for errors, so that no fine pot crowds out a sure one. */
  wary?: true;
}

const ALL: Trick[] = ["double", "plant", "kick"];

export const LEVELS: Level[] = [
  { aim: 1.5, pace: 0.16, tip: 60, simulations: 50, screw: 0, side: 0, tricks: [], depth: 1 },
  { aim: 0.95, pace: 0.13, tip: 50, simulations: 90, screw: 0, side: 0, tricks: [], depth: 1 },
  { aim: 0.66, pace: 0.11, tip: 45, simulations: 150, screw: 200, side: 0, tricks: [], depth: 2 },
  { aim: 0.46, pace: 0.09, tip: 40, simulations: 250, screw: 300, side: 0, tricks: ["double"], depth: 2 },
  { aim: 0.32, pace: 0.075, tip: 32, simulations: 420, screw: 400, side: 0, tricks: ["double"], depth: 2 },
  { aim: 0.22, pace: 0.06, tip: 25, simulations: 750, screw: 450, side: 0, tricks: ALL, depth: 3 },
  { aim: 0.14, pace: 0.04, tip: 18, simulations: 1400, screw: 450, side: 250, tricks: ALL, depth: 3 },
  { aim: 0.05, pace: 0.012, tip: 6, simulations: 3000, screw: 480, side: 400, tricks: ALL, depth: 3 },
];
