import { level, shareOfWin, winRate } from "../games/spheres/match.ts";
import type { Report } from "./report.ts";

export const description =
  "Spheres' level 4 against level 3, and who wins a duel of equals, over 1,000 games each";
export const long = true;

/** `GAMES=100` plays only the first so many. */
const GAMES = Number(process.env.GAMES ?? 1000);
const DUEL = { duel: true };

function firstPlayerWins(number: number): number {
  let wins = 0;
  for (let game = 0; game < GAMES; game++) wins += shareOfWin(level(number), level(number), game, 0, DUEL);
  return (100 * wins) / GAMES;
}

export function run(report: Report): void {
  const figure = (label: string, value: number, target?) => report({ label, value, unit: "%", target });
  for (const number of [1, 2])
    figure(`the first player, in duels of level ${number}`, firstPlayerWins(number));
  figure("the first player, in duels of level 3", firstPlayerWins(3), { atMost: 55 });
  figure("level 2 against level 1, in duels", winRate(level(2), level(1), GAMES, DUEL), { atLeast: 60 });
  figure("level 3 against level 2, in duels", winRate(level(3), level(2), GAMES, DUEL), { atLeast: 60 });
  figure("level 4 against level 3, in duels", winRate(level(4), level(3), GAMES, DUEL), { atLeast: 60 });
  figure("level 4 against three of level 3", winRate(level(4), level(3), GAMES), { atLeast: 32 });
}
