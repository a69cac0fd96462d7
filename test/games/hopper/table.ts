// A table of Hopper with no server: the rules, a log and a clock.

import { createRandom } from "#games/contract/random.ts";
import { REPLAY_FORMAT } from "#games/contract/replay.ts";
import { createPilot } from "#games/hopper/engine/pilot.ts";
import { copyScene } from "#games/hopper/engine/scene.ts";
import { ticksToMs } from "#games/hopper/ranking.ts";
import { hopper } from "#games/hopper/rules.ts";
import { playStage } from "./players.ts";

export const STARTED_AT = Date.UTC(2027, 0, 1, 12);

export class Table {
  now = STARTED_AT;
  log = [];

  constructor({ seed = "seed", people = 1, open = 0, speed = "normal", dayEndsAt = null, ...others } = {}) {
    const random = createRandom(seed);
    const digits = Array.from({ length: 64 }, () => random.below(16).toString(16)).join("");
    this.options = { speed, daily: dayEndsAt !== null, mode: "classic", ...others };
    this.setup = hopper.prepare(this.options, { seed: digits, dayEndsAt });
    this.seats = Array.from({ length: people + open }, (_, holder) =>
      holder < people ? { kind: "player", holder } : { kind: "open" },
    );
    this.state = hopper.start(this.setup, this.seats);
  }

  view(seat = 0) {
    return hopper.view(this.state, { seats: [seat], now: this.now });
  }

  get scores() {
    return hopper.scores(this.state);
  }

  /** Gives the refusal's code, or null. */
  send(move, seat = 0) {
    const next = hopper.play(this.state, seat, move, this.now);
    if (!next.ok) return next.error.code;
    this.state = next.value;
    this.log.push({ at: this.now, seat, move });
    return null;
  }

  apply(event) {
    this.state = hopper.apply(this.state, event, this.now);
    this.log.push({ at: this.now, event });
  }

  /** Starts a stage and plays it through. Each batch of inputs arrives `delay(to)` ms after it was played. */
  playStage({ seat = 0, player = createPilot(), delay = (_) => 50 } = {}) {
    this.#sendOrThrow({ type: "start" }, seat);
    const began = this.now;
    const played = playStage(copyScene(this.view(seat).scene), player);
    for (const inputs of played.inputs) {
      this.now = Math.max(this.now, began + ticksToMs(inputs.to) + delay(inputs.to));
      this.#sendOrThrow(inputs, seat);
    }
    return played;
  }

  playRun(makePlayer = createPilot, seat = 0) {
    while (this.view(seat).status !== "over") {
      this.now += 2000;
      this.playStage({ seat, player: makePlayer() });
    }
    return this;
  }

  get replay() {
    const { options, setup, log: moves, scores } = this;
    const seats = this.seats.map((seat, i) =>
      seat.kind === "open" ? seat : { ...seat, name: `Player ${i + 1}` },
    );
    const result = hopper.outcome(this.state);
    return {
      format: REPLAY_FORMAT,
      game: hopper.id,
      rules: hopper.rules,
      options,
      setup,
      startedAt: STARTED_AT,
      seats,
      moves,
      result,
      scores,
    };
  }

  #sendOrThrow(move, seat) {
    const code = this.send(move, seat);
    if (code) throw new Error(`${JSON.stringify(move)} is refused: ${code}`);
  }
}
