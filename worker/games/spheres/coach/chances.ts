import type { Random } from "#games/contract/random.ts";
import { movesLeft } from "../moves.ts";
import { Sandbox } from "../search/sandbox.ts";
import type { Contest } from "../state.ts";

/** The moves to spend on one position, and the fewest games that will do. */
const MOVES = 12_000;
const FEWEST_GAMES = 100;

/** By seat, the share of games that it wins from here if everyone always takes the most points. */
export function chancesIn(contest: Contest, random: Random): number[] {
  const { scores, resigned, turn } = contest;
  const left = turn === null ? 0 : movesLeft(contest);
  const games = left === 0 ? 1 : Math.max(FEWEST_GAMES, Math.round(MOVES / (left + 10)));
  const sandbox = new Sandbox(contest, turn ?? 0);
  const { gains } = sandbox;
  const gainOf = (seat: number) =>
    (gains[seat] ?? 0) + (contest.colour === undefined ? 0 : (gains[seat + 2] ?? 0));
  const wins = scores.map(() => 0);
  for (let game = 0; game < games; game++) {
    sandbox.reset();
    for (let move = 0; move < left; move++) sandbox.playGreedy(random);
    const totals = scores.map((score, seat) => (resigned.includes(seat) ? -1 : score + gainOf(seat)));
    const most = Math.max(...totals);
    const share = 1 / totals.filter((total) => total === most).length;
    totals.forEach((total, seat) => {
      if (total === most) wins[seat] = (wins[seat] ?? 0) + share;
    });
  }
  return wins.map((won) => won / games);
}
