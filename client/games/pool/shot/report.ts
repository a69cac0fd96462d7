// What is said of a shot once its balls have stopped.
import type { Ball } from "#games/pool/balls.ts";
import type { Daily, Match, View } from "#games/pool/state.ts";
import { listNames, stopwatch } from "#i18n/format.ts";
import { plural, t } from "#i18n/macro.ts";
import { againstPar, countShots } from "../daily.ts";
import {
  describeCall,
  describeFoul,
  describeSituation,
  explainCall,
  nameAt,
  scoreFor,
  wasCutShort,
} from "../text.ts";
import type { SimulatedShot } from "./playback.ts";

export function nameBall({ colour, number }: Ball): string {
  if (number) return t({ message: `the ${number}`, context: "ball potted" });
  if (colour === "red") return t({ message: "a red", context: "ball potted" });
  if (colour === "yellow") return t({ message: "a yellow", context: "ball potted" });
  return colour === "black"
    ? t({ message: "the black", context: "ball potted" })
    : t({ message: "the white", context: "ball potted" });
}

function summarise(view: View, names: string[]): string {
  if (view.mode === "match") {
    const [name, call] = [nameAt(names, view.winner ?? view.turn), describeCall(view)];
    const reason = explainCall(view, names);
    return wasCutShort(view) ? t`${call}. ${reason}` : t`${name}: ${call}. ${reason}`;
  }
  if (view.mode === "break") {
    const { current } = view;
    return t`The break is ${current}.`;
  }
  if (view.mode === "speed" && view.time !== null) {
    const time = stopwatch(view.time);
    return t`Cleared in ${time}.`;
  }
  const left = view.balls.length - 1;
  const remaining = plural(left, { one: "# ball left.", other: "# balls left." });
  const shots = view.mode === "daily" && countShots(view);
  return shots ? t`${remaining} ${shots} taken.` : remaining;
}

/** For a screen reader: what a shot did, and how it leaves things. */
export function recap(
  { view, trajectory }: SimulatedShot,
  strikers: string[],
  after: View,
  names: string[],
): string {
  const name = nameAt(strikers, view.turn);
  const balls = listNames(trajectory.potted.map(nameBall));
  return [balls ? t`${name} potted ${balls}.` : t`${name} potted nothing.`, summarise(after, names)].join(
    " ",
  );
}

export interface News {
  title: string;
  detail: string;
  bad?: boolean;
}

function winNews(match: Match, winner: number, name: string): News {
  const title = match.over ? t`${name} wins` : t`${name} wins the frame`;
  if (match.foul) return { title, detail: describeFoul(match.foul, match.variant) };
  if (match.bestOf > 1) return { title, detail: scoreFor(match, winner).join("–") };
  const number = match.variant === "american" ? 8 : 9;
  return { title, detail: match.variant ? t`The ${number} is down.` : t`The black is down.` };
}

function matchNews(before: Match, after: Match, names: string[]): News | null {
  const { call, turn, colours, foul, winner } = after;
  if (wasCutShort(after)) return null;
  if (winner !== null) return winNews(after, winner, nameAt(names, winner));
  if (foul) {
    const name = nameAt(names, turn);
    return {
      title: foul === "bad-break" ? t`Bad break` : t`Foul`,
      detail: after.variant ? t`Ball in hand to ${name}` : t`Two shots to ${name}`,
      bad: true,
    };
  }
  if (call === "rebreak" || call === "eight-spotted" || call === "pushed-out")
    return { title: describeCall(after), detail: describeSituation(after, names) };
  const [name, suit] = [nameAt(names, before.turn), colours[before.turn]];
  if (!suit || before.colours[before.turn]) return null;
  if (after.variant) {
    const title = suit === "solid" ? t`${name} is on solids` : t`${name} is on stripes`;
    return { title, detail: t`Clear them, then the 8.` };
  }
  return {
    title: suit === "red" ? t`${name} is on reds` : t`${name} is on yellows`,
    detail: t`Clear them, then the black.`,
  };
}

function dailyNews(before: Daily, after: Daily): News | null {
  const standing = againstPar(after);
  if (after.left === 0) return { title: countShots(after), detail: t`The table is clear, at ${standing}.` };
  return after.inOffs > before.inOffs ? { title: t`In-off`, detail: t`It costs a shot.`, bad: true } : null;
}

/** The turning points, for a player whose eyes are on the cloth and not on the referee's box. */
export function newsOf(before: View, after: View, names: string[]): News | null {
  if (before.mode === "match" && after.mode === "match") return matchNews(before, after, names);
  if (before.mode === "daily" && after.mode === "daily") return dailyNews(before, after);
  if (after.mode === "speed" && after.time !== null)
    return { title: stopwatch(after.time), detail: t`The table is clear.` };
  if (before.mode !== "break" || after.mode !== "break") return null;
  if (after.racks > before.racks) return { title: t`Table cleared`, detail: t`The break goes on.` };
  const [{ current }, { best }] = [before, after];
  if (after.current >= current) return null;
  const detail = best > before.best ? t`The best so far.` : t`The best is still ${best}.`;
  return { title: t`Break of ${current}`, detail };
}
