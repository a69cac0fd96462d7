import type { Seat } from "#games/contract/seats.ts";
import type { Contest } from "../state.ts";

/** What a rival's point costs, against one's own. Bots that mostly block lose to a lone greedy player. */
const RIVAL_POINT = 1 / 30;
/** The same in a duel. At 1, two bots only spoil each other's spheres, and half their games are drawn. */
const DUEL_RIVAL_POINT = 0.5;
/** The points that a sure lead is worth, and that sure defeat costs. */
const LEAD = 15;

/**
 * Writes into `rewards` how good a playout was for each colour, in points, given each colour's `gains` in it and
 * the moves of the game that remain after it.
 */
type Judge = (gains: Int32Array, movesAfter: number, rewards: Float64Array) => void;

/** From -1 to 1: a gentle slope while much can still happen, and nearly a step at the end. */
const sureness = (lead: number, movesAfter: number) => lead / (Math.abs(lead) + movesAfter + 0.5);

const judgeDuel =
  ({ scores }: Contest): Judge =>
  (gains, movesAfter, rewards) => {
    const first = (gains[0] ?? 0) + (gains[2] ?? 0);
    const second = (gains[1] ?? 0) + (gains[3] ?? 0);
    const lead = LEAD * sureness((scores[0] ?? 0) + first - (scores[1] ?? 0) - second, movesAfter);
    rewards[0] = rewards[2] = first - DUEL_RIVAL_POINT * second + lead;
    rewards[1] = rewards[3] = second - DUEL_RIVAL_POINT * first - lead;
  };

function judgeFour({ scores, resigned }: Contest, searcher: Seat, spite: number): Judge {
  const isIn = scores.map((_, seat) => !resigned.includes(seat));
  return (gains, movesAfter, rewards) => {
    for (let seat = 0; seat < scores.length; seat++) {
      let bestRival = 0;
      let rivalGains = 0;
      for (let rival = 0; rival < scores.length; rival++) {
        if (rival === seat || !isIn[rival]) continue;
        bestRival = Math.max(bestRival, (scores[rival] ?? 0) + (gains[rival] ?? 0));
        rivalGains += gains[rival] ?? 0;
      }
      const gain = gains[seat] ?? 0;
      const lead = (scores[seat] ?? 0) + gain - bestRival;
      const cost = seat === searcher ? spite : RIVAL_POINT;
      rewards[seat] = gain - cost * rivalGains + LEAD * sureness(lead, movesAfter);
    }
  };
}

export const judgeFor = (contest: Contest, searcher: Seat, spite = RIVAL_POINT): Judge =>
  contest.colour === undefined ? judgeFour(contest, searcher, spite) : judgeDuel(contest);
