import type { ComponentChildren } from "preact";
import type { Session } from "../session/session.ts";

/** How a try at a step came out, in a sentence or two. */
export interface Judgement {
  passed: boolean;
  text: string;
}

/** One thing that a guided game teaches, by having the player do it. */
export interface GuideStep<Played = Session> {
  /** A few words, for the status line. */
  title: string;
  /** What to do, in a sentence or two. */
  task: string;
  /** A local session, in the step's position. Each try has a new one. */
  open(): Promise<Played>;
  /** Fills the stage. */
  draw(session: Played): ComponentChildren;
  /** Null while the try goes on. It is asked only when the screen has shown every move. */
  judge(session: Played): Judgement | null;
}
