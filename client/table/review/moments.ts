/** What the review's frame needs of a coach's verdict on one move. */
export interface Judged {
  seat: number;
  /** How much the move gave away, in any unit. 0 if the coach has nothing better. */
  cost: number;
  /** By seat, from 0 to 1, after the move. Null in a game with no opponent. */
  chances: number[] | null;
}

const MOMENTS = 3;

/** The positions in `judged` of these seats' costliest moves, the worst first. */
export const momentsOf = (judged: Judged[], seats: number[]): number[] =>
  [...judged.entries()]
    .filter(([, { seat, cost }]) => cost > 0 && seats.includes(seat))
    .sort(([, a], [, b]) => b.cost - a.cost)
    .slice(0, MOMENTS)
    .map(([at]) => at);
