import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { findPath } from "#games/words/board.ts";
import { words } from "#games/words/rules.ts";
import * as schemas from "#games/words/schemas.ts";
import { resourcesFor } from "../resources.ts";

/**
 * Qu A I C
 * D  R N E
 * E  T A S
 * N  N I L
 */
export const BOARD = "qaicdrneetasnnil";

export const person = (holder) => ({ kind: "player", holder });
export const OPEN = { kind: "open" };
export const bot = (level) => ({ kind: "bot", level });

export function setupFor(options, { number = 0, ...preparation } = {}) {
  const seed = createHash("sha256").update(`${number}`).digest("hex");
  return words.prepare(schemas.options.parse(options), {
    seed,
    carried: null,
    dayEndsAt: null,
    resources: resourcesFor(options.language),
    ...preparation,
  });
}

/** A table that is played by typing words, and whose clock starts at 0. */
export class Table {
  now = 0;

  constructor(options = {}, seats = [person(0), person(1)], preparation = {}) {
    this.setup = setupFor(options, preparation);
    this.state = words.start(this.setup, seats, 0);
  }

  /** The refusal's code, or null. */
  try(seat, move) {
    const played = words.play(this.state, seat, move, this.now);
    if (played.ok) this.state = played.value;
    return played.ok ? null : played.error.code;
  }

  tryWord(seat, word) {
    const path = findPath(this.state.board, word);
    assert(path, `${word} is not on the board.`);
    return this.try(seat, { type: "word", path });
  }

  /** Each step is a word or, in capitals, a move. All must be accepted. */
  play(seat, steps) {
    for (const step of steps.split(" ")) {
      const isMove = step === step.toUpperCase();
      assert.equal(
        isMove ? this.try(seat, { type: step.toLowerCase() }) : this.tryWord(seat, step),
        null,
        step,
      );
    }
    return this;
  }

  apply(event) {
    this.state = words.apply(this.state, event, this.now);
    return this;
  }

  wait(ms) {
    const until = this.now + ms;
    for (let due = words.timer(this.state); due !== null && due <= until; due = words.timer(this.state)) {
      this.now = due;
      this.apply({ type: "timer" });
    }
    this.now = until;
    return this;
  }

  view(...seats) {
    return words.view(this.state, { seats, now: this.now });
  }

  get log() {
    return words.history(this.setup, this.state).log;
  }

  get outcome() {
    return words.outcome(this.state);
  }

  get scores() {
    return words.scores(this.state);
  }
}
