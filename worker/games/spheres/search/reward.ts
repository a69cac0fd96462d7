import { COLOURS } from "../board.ts";
import type { Contest } from "../state.ts";

/** What a rival's point costs, against one's own. Bots that mostly block lose to a lone greedy player. */
const RIVAL_POINT = 1 / 30;
/** The points that a sure lead is worth, and that sure defeat costs. */
const LEAD = 15;

/** From -1 to 1: a gentle slope while much can still happen, and nearly a step at the end. */
const sureness = (lead: number, movesAfter: number) => lead / (Math.abs(lead) + movesAfter + 0.5);

/** With one rival, a point denied is as good as a point won. */
function judgeDuel({ scores }: Contest, gains: Int32Array, movesAfter: number, rewards: Float64Array): void {
  const gain = (gains[0] ?? 0) - (gains[1] ?? 0) + (gains[2] ?? 0) - (gains[3] ?? 0);
  const reward = gain + LEAD * sureness((scores[0] ?? 0) - (scores[1] ?? 0) + gain, movesAfter);
  for (let colour = 0; colour < COLOURS.length; colour++) rewards[colour] = colour % 2 ? -reward : reward;
}

function judgeFour(state: Contest, gains: Int32Array, movesAfter: number, rewards: Float64Array): void {
  const { scores, resigned } = state;
  for (let seat = 0; seat < scores.length; seat++) {
    let bestRival = 0;
    let rivalGains = 0;
    for (let rival = 0; rival < scores.length; rival++) {
      if (rival === seat || resigned.includes(rival)) continue;
      bestRival = Math.max(bestRival, (scores[rival] ?? 0) + (gains[rival] ?? 0));
      rivalGains += gains[rival] ?? 0;
    }
    const gain = gains[seat] ?? 0;
    const lead = (scores[seat] ?? 0) + gain - bestRival;
    rewards[seat] = gain - RIVAL_POINT * rivalGains + LEAD * sureness(lead, movesAfter);
  }
}

/**
 * Gives the function that writes into `rewards` how good a playout was for each colour, in points, given each
 * colour's `gains` in it and the moves of the game that remain after it.
 */
export const judgeFor = ({ colour }: Contest) => (colour === undefined ? judgeFour : judgeDuel);
