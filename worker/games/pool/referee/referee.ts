// The rules of a frame of English eight-ball.
import type { Ball, Colour, Suit } from "../balls.ts";
import { ballsOn, type Call, type Foul, type Frame, isFreeShot, newFrame, opponentOf } from "../frame.ts";
import { ENGLISH } from "../physics/constants.ts";
import { isSnookered } from "../position.ts";
import { countCushioned, firstHit, pottedIn, type Witnessed } from "../shot.ts";

const shotsCall = (chances: Frame["chances"]): Call => (chances === 2 ? "two-shots" : "one-shot");

export function nominate(frame: Frame, suit: Suit): Frame {
  const other = suit === "red" ? "yellow" : "red";
  return {
    ...frame,
    colours: frame.turn === 0 ? [suit, other] : [other, suit],
    call: shotsCall(frame.chances),
  };
}

/** After a bad break, the opponent may break instead. */
export const rerack = (frame: Frame): Frame => ({
  ...newFrame(frame.turn),
  call: "two-shots",
  chances: 2,
  breaking: "waived",
});

function foulIn(frame: Frame, shot: Witnessed, potted: Colour[]): Foul | null {
  if (potted.includes("white")) return "in-off";
  const first = firstHit(shot);
  if (!first) return "no-hit";
  if (frame.breaking === "tested" && potted.length === 0 && countCushioned(shot) < 2) return "bad-break";
  const on = ballsOn(shot.before, frame.colours[frame.turn]);
  if (potted.includes("black") && !on.includes("black")) return "early-black";
  if (isFreeShot(frame.call)) return null;
  if (!on.includes(shot.before[first.ball]!.colour)) return "wrong-ball";
  return potted.every((colour) => on.includes(colour)) ? null : "opponents-ball";
}

function penalise(frame: Frame, foul: Foul, after: Ball[]): Frame {
  const { colours } = frame;
  const turn = opponentOf(frame.turn);
  const snookered = foul !== "in-off" && isSnookered(after, ballsOn(after, colours[turn]), ENGLISH);
  const call = frame.breaking === "tested" ? "free-shot-b" : snookered ? "free-shot-s" : "free-shot";
  return { call, turn, colours, chances: 2, breaking: null, inHand: foul === "in-off" || snookered, foul };
}

/** The referee's call after a shot. */
export function referee(frame: Frame, shot: Witnessed): Frame {
  const { turn, colours, chances, breaking } = frame;
  const potted = pottedIn(shot).map(({ colour }) => colour);
  const black = potted.includes("black");
  if (black && breaking)
    return { call: "rebreak", turn, colours, chances, breaking, inHand: true, foul: null };

  const foul = foulIn(frame, shot, potted);
  const next: Frame = {
    call: shotsCall(chances),
    turn,
    colours,
    chances,
    breaking: null,
    inHand: false,
    foul,
  };
  if (black) return { ...next, call: "wins-frame", turn: foul ? opponentOf(turn) : turn };
  if (foul) return penalise(frame, foul, shot.after);
  if (potted.length === 0) {
    return { ...next, call: "one-shot", chances: 1, turn: chances === 2 ? turn : opponentOf(turn) };
  }
  if (colours[turn]) return next;
  const both = potted.includes("red") && potted.includes("yellow");
  return both ? { ...next, call: "nominate" } : nominate(next, potted[0] as Suit);
}
