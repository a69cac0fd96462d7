import type { Scene } from "#games/hopper/engine/scene.ts";
import type { Options } from "#games/hopper/state.ts";
import type { Take } from "#games/hopper/takes.ts";
import { nameOf } from "../../../table/seats.ts";
import { Playback } from "../playback.ts";
import type { HopperRules } from "../rules.ts";
import type { HopperSession } from "./live-run.ts";

export interface FinishedRun {
  name: string;
  takes: Take[];
}

/** The finished runs of others at the table, played in step with the player's own. */
export class Ghosts {
  readonly #rules: HopperRules;
  readonly #options: Options;
  readonly #runs: FinishedRun[];
  #racing: { name: string; playback: Playback }[] = [];

  constructor({ rules, table }: HopperSession, runs: FinishedRun[]) {
    this.#rules = rules;
    this.#options = table.peek().options;
    this.#runs = runs;
  }

  lineUp(seed: string, beside: Scene): void {
    const { stage, tick } = beside;
    const opening = this.#rules.openStage(this.#options, stage, seed);
    this.#racing = this.#runs.flatMap(({ name, takes }) => {
      const take = takes[stage - this.#rules.firstStage(this.#options)];
      return take ? [{ name, playback: new Playback(this.#rules, opening, take, tick) }] : [];
    });
  }

  step(): void {
    for (const { playback } of this.#racing) playback.step();
  }

  get shown(): { name: string; scene: Scene }[] {
    return this.#racing.flatMap(({ name, playback }) =>
      playback.isDone ? [] : [{ name, scene: playback.scene }],
    );
  }
}

export async function readGhosts(session: HopperSession): Promise<Ghosts> {
  const { seats, state } = session.table.peek();
  const log = state.standings.some((standing) => standing?.status === "over") ? await session.log() : [];
  const runs = seats.flatMap((info, seat) =>
    state.standings[seat]?.status === "over"
      ? { name: nameOf(info), takes: session.rules.takesOf(log, seat) }
      : [],
  );
  return new Ghosts(session, runs);
}
