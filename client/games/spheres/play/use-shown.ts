// The screen lags the table, so that each move is seen, and leads it by the player's own unanswered moves.
import { useEffect, useState } from "preact/hooks";
import type { Choice, View } from "#games/spheres/state.ts";
import { isMoveOf, type Played, playedAt, type SpheresSession, toPlayed } from "../played.ts";

/** The pause before each move, shorter when there is much to catch up on. */
const pauseMs = (waiting: number) => (waiting > 8 ? 180 : 650);

const LIVE_MS = 1000;

/** The table's view, with the player's own moves that it has yet to answer. */
function predictedView({ table, pending, rules }: SpheresSession): View {
  let view = table.value.state;
  for (const { move, seat = 0, version = 0 } of pending.value) {
    if (version < table.value.version || view.turn === null) continue;
    if ("square" in move) view = view.turn === seat ? rules.choose(view, seat, move.square) : view;
    else if (move.type === "flip") view = rules.flip(view);
    else if (move.type === "end") view = { ...view, turn: null };
  }
  return view;
}

/** Takes the backlog an entry at a time, and gives the view before what is left of it. */
function useBacklog(session: SpheresSession, show: (played: Played) => void): View | null {
  const { table, backlog, rules } = session;
  const { seats, state } = table.value;
  // What was taken back cannot be shown, and a daily's entries leave out the computers' answers.
  const skipped = backlog.value.findLast((entry) => state.daily || isMoveOf("undo", entry));
  const unshown = backlog.value.filter(({ n }) => n > (skipped?.n ?? 0));
  const next = skipped ?? unshown[0];

  useEffect(() => {
    const played = skipped ? null : toPlayed(next);
    if (!next) return;
    if (!played) return session.shown(next.n);
    // A friend's move that has just been made is shown at once; bots and missed moves take their time.
    const live = seats[played.seat]?.kind === "player" && session.now() - next.at < LIVE_MS;
    const timer = setTimeout(
      () => {
        show(played);
        session.shown(next.n);
      },
      live ? 0 : pauseMs(unshown.length),
    );
    return () => clearTimeout(timer);
  }, [next?.n]);

  const moves = unshown.filter((entry) => toPlayed(entry) || isMoveOf("flip", entry));
  if (moves.length === 0) return null;
  return moves.reduceRight((view, entry) => {
    const played = toPlayed(entry);
    return played ? rules.takeBack(view, played) : rules.flip(view);
  }, state);
}

/** In a daily challenge the computers' answers come all at once. This gives those that have yet to be shown. */
function useAnswers({ rules }: SpheresSession, view: View, show: (played: Played) => void): Choice[] {
  const left = rules.movesLeft(view);
  const [shownTo, setShownTo] = useState(left);
  const { recent = [] } = view;
  const answers = view.daily ? recent.slice(recent.findLastIndex(({ seat }) => seat === 0) + 1) : [];
  const unshown = answers.filter((_, i) => left + answers.length - i <= shownTo);
  const [next] = unshown;

  useEffect(() => {
    if (!next) return;
    const timer = setTimeout(() => {
      show(playedAt(rules, unshown.reduceRight(rules.takeBack, view), next.square));
      setShownTo(left + unshown.length - 1);
    }, pauseMs(unshown.length));
    return () => clearTimeout(timer);
  }, [left, unshown.length]);
  return unshown;
}

/** The view to draw, and whether moves are still to come. `show` is called as each of them appears. */
export function useShown(session: SpheresSession, show: (played: Played) => void) {
  const view = useBacklog(session, show) ?? predictedView(session);
  const answers = useAnswers(session, view, show);
  const isAnswering = answers.length > 0;
  useEffect(() => {
    session.busy.value = isAnswering;
  }, [isAnswering]);
  return {
    view: answers.reduceRight(session.rules.takeBack, view),
    isBehind: isAnswering || session.backlog.value.length > 0,
  };
}
