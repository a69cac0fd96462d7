import type { Replay } from "#games/contract/replay.ts";
import type { Snapshot } from "#games/contract/snapshot.ts";
import { isWon, type Scene } from "#games/hopper/engine/scene.ts";
import type { Move, Options, Setup, State } from "#games/hopper/state.ts";
import type { Take } from "#games/hopper/takes.ts";
import { Playback } from "../playback.ts";
import type { HopperRules } from "../rules.ts";

export interface Recording {
  replay: Replay<Options, Setup, Move>;
  rules: HopperRules;
  snapshots: Snapshot<State>[];
}

/** Ticks for which a replay stays on a stage that has been won. */
const LINGER = 70;

/** One stage of a timeline, from position `from` up to `until`. */
interface Part {
  opening: Scene;
  take: Take;
  from: number;
  until: number;
}

/** One seat's whole run, laid end to end so that it can be wound to any position. */
export class Timeline {
  readonly #rules: HopperRules;
  readonly #parts: Part[] = [];
  #playback: Playback | undefined;
  position = 0;

  constructor({ replay, rules, snapshots }: Recording, seat: number) {
    this.#rules = rules;
    const scenes = snapshots.flatMap(({ state }) => state.runs[seat]?.scene ?? []);
    for (const [i, take] of rules.takesOf(replay.moves, seat).entries()) {
      const ofStage = scenes.filter(({ stage }) => stage === i + rules.firstStage(replay.setup));
      const [opening, last, from] = [ofStage[0], ofStage.at(-1), this.length];
      if (!opening || !last) break;
      this.#parts.push({ opening, take, from, until: from + last.tick + (isWon(last) ? LINGER : 0) });
    }
    this.seek(0);
  }

  get length(): number {
    return this.#parts.at(-1)?.until ?? 0;
  }

  /** Undefined if the seat never played. */
  get scene(): Scene | undefined {
    return this.#playback?.scene;
  }

  seek(position: number): void {
    this.position = Math.max(0, Math.min(this.length, position));
    const part = this.#parts.findLast(({ from }) => from <= this.position);
    this.#playback = part && new Playback(this.#rules, part.opening, part.take, this.position - part.from);
  }

  step(): void {
    if (this.position === this.length) return;
    this.position++;
    if (this.#parts.some(({ from }) => from === this.position)) this.seek(this.position);
    else this.#playback?.step();
  }
}
