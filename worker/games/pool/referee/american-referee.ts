// The rules of a rack of American eight-ball, and of nine-ball, after the WPA's.

import { type Ball, isOn, isWhite, type Suit, type Target } from "../balls.ts";
import { ballsOn, type Foul, type Frame, opponentOf } from "../frame.ts";
import { countCushioned, type Declared, firstHit, pottedIn, type Witnessed } from "../shot.ts";
import { lowestOf } from "../targets.ts";

/** A break that pots nothing must send this many balls to a cushion. */
const FOR_A_BREAK = 4;
const MOST_FOULS = 3;

const isWeakBreak = ({ breaking }: Frame, shot: Witnessed, potted: Ball[]) =>
  breaking !== null && potted.every(isWhite) && countCushioned(shot) < FOR_A_BREAK;

/** The fouls that both games have. With `on` null, any ball may be hit first. */
function standardFoul(shot: Witnessed, potted: Ball[], on: Target[] | null): Foul | null {
  if (potted.some(isWhite)) return "in-off";
  const first = firstHit(shot);
  if (!first) return "no-hit";
  if (on && !isOn(shot.before[first.ball]!, on)) return "wrong-ball";
  const isCushioned = shot.events.some(({ type }, i) => type === "cushion" && i > first.event);
  return isCushioned || potted.length > 0 ? null : "no-cushion";
}

/** After a foul the opponent has the cue ball in hand. Otherwise a pot keeps the table. */
const playOn = ({ turn, colours }: Frame, foul: Foul | null, hasPotted: boolean): Frame => ({
  call: foul ? "ball-in-hand" : "play-on",
  turn: hasPotted && !foul ? turn : opponentOf(turn),
  colours,
  chances: 1,
  breaking: null,
  inHand: foul !== null,
  foul,
});

/** The table stays open, whatever goes down. */
function afterEightBallBreak(frame: Frame, shot: Witnessed, potted: Ball[]): Frame {
  const foul = standardFoul(shot, potted, null);
  const next = playOn(frame, foul, potted.length > 0);
  if (potted.some(({ number }) => number === 8)) return { ...next, call: "eight-spotted" };
  return isWeakBreak(frame, shot, potted)
    ? { ...next, call: "illegal-break", foul: foul ?? "bad-break" }
    : next;
}

export function refereeEightBall(frame: Frame, shot: Witnessed, { pocket }: Declared): Frame {
  const potted = pottedIn(shot);
  if (frame.breaking) return afterEightBallBreak(frame, shot, potted);
  const { turn, colours } = frame;
  const on = ballsOn(shot.before, colours[turn], "american");
  const foul = standardFoul(shot, potted, on);
  const eight = shot.events.find(({ type, ball }) => type === "pot" && shot.before[ball]!.number === 8);
  if (eight) {
    const fault = !on.includes("black")
      ? "early-black"
      : (foul ?? (eight.other === pocket ? null : "wrong-pocket"));
    return { ...playOn(frame, fault, true), call: "wins-frame", inHand: false };
  }
  const own = potted.find((ball) => isOn(ball, on));
  const next = playOn(frame, foul, own !== undefined);
  if (foul || !own || colours[turn]) return next;
  const suits: Suit[] = ["solid", "stripe"];
  return { ...next, colours: own.colour === suits[turn] ? suits : suits.reverse() };
}

function nineBallFoul(frame: Frame, shot: Witnessed, potted: Ball[], pushOut: boolean): Foul | null {
  if (pushOut) return potted.some(isWhite) ? "in-off" : null;
  const foul = standardFoul(shot, potted, [lowestOf(shot.before)]);
  return foul ?? (isWeakBreak(frame, shot, potted) ? "bad-break" : null);
}

export function refereeNineBall(frame: Frame, shot: Witnessed, { pushOut = false }: Declared): Frame {
  const { turn, fouls: before = [0, 0] } = frame;
  const potted = pottedIn(shot);
  const foul = nineBallFoul(frame, shot, potted, pushOut);
  const fouls = before.with(turn, foul ? before[turn]! + 1 : 0);
  const next = { ...playOn(frame, foul, potted.length > 0 && !pushOut), fouls };
  if (fouls[turn] === MOST_FOULS) return { ...next, call: "wins-frame", inHand: false, foul: "three-fouls" };
  if (foul) return next;
  if (pushOut) return { ...next, call: "pushed-out" };
  if (potted.some(({ number }) => number === 9)) return { ...next, call: "wins-frame" };
  return frame.breaking ? { ...next, call: "may-push-out" } : next;
}
