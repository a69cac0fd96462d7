import { signal } from "@preact/signals";
import { copyScene, isWon, type Scene, TICKS_A_SECOND } from "#games/hopper/engine/scene.ts";
import type { Recorder } from "#games/hopper/recorder.ts";
import type { Move, Options, RunEnding, Unranked, View } from "#games/hopper/state.ts";
import { explain } from "#i18n/i18n.ts";
import type { Session } from "../../../table/session/session.ts";
import { announce, toast } from "../../../ui/messages.tsx";
import { audio } from "../../../ui/sound.ts";
import { preference } from "../../../ui/storage.ts";
import { startIfReachable } from "../../start-clock.ts";
import type { Cue } from "../cues.ts";
import { Renderer } from "../draw/renderer.ts";
import { isAwaitingArt } from "../draw/stages/looks.ts";
import type { HopperRules } from "../rules.ts";
import { stageReached } from "../settings.ts";
import { describeCue } from "../text.ts";
import { Demo } from "./demo.ts";
import type { Ghosts } from "./ghosts.ts";
import { Steering } from "./steering.ts";

export type HopperSession = Session<View, Move, Options, HopperRules>;

/** While `waiting`, the table has moves to answer, and the run goes on from whatever it then says. */
export type Mode = "waiting" | "title" | "playing" | "paused" | "resting" | "over";

const CELEBRATION_TICKS = 70;
/** The picture holds still for this long after a pause, while thumbs find their places. */
const RESUME_DELAY_TICKS = 24;

/** Hints are shown until a stage has been cleared on this device. */
const hasClearedStage = preference("hopper:cleared", false);

/** Safari starts sound only from within a press, and the game's own sounds all come later. */
const wakeSound = (): void => void audio();

/** The player's run as this page plays it, a few seconds ahead of the table. */
export class LiveRun {
  readonly mode = signal<Mode>("waiting");
  /** What the table would say now. Every part of the screen reads this. */
  readonly unranked = signal<Unranked | null>(null);
  /** For how long a pause can go on, and leave the run ranked. */
  readonly spareSeconds = signal(0);
  readonly rules: HopperRules;
  readonly renderer: Renderer;
  readonly steering = new Steering();
  seat: number | null = null;
  ending: RunEnding | null = null;
  /** Set once the code for sound has arrived. */
  playCues: ((cues: Cue[], scene: Scene) => void) | undefined;

  readonly #session: HopperSession;
  #recorder: Recorder | undefined;
  #seed: string | null = null;
  #ghosts: Ghosts | undefined;
  #demo: Demo | undefined;
  #finaleTicks = 0;
  #resumeDelay = 0;
  #isStarting = false;

  /** `ghosts` are for a run whose rivals are not at its table. */
  constructor(session: HopperSession, ghosts?: Ghosts) {
    this.#ghosts = ghosts;
    this.#session = session;
    this.rules = session.rules;
    this.renderer = new Renderer(this.rules);
  }

  get scene(): Scene | undefined {
    return this.#recorder?.scene;
  }

  /** To be called when the table has changed and no move is left unanswered. */
  sync(view: View): void {
    const mode = this.mode.peek();
    const endedElsewhere = view.standings[this.seat ?? -1]?.ending && !this.#recorder?.isDone;
    const isBetweenRuns = mode === "title" && view.status !== "waiting";
    if (mode === "waiting" || isBetweenRuns || (endedElsewhere && mode !== "over")) this.#adopt(view);
    else if (mode === "resting" && view.status === "over") this.#adopt(view);
    else if (mode !== "over" && this.#isOutOfStep(view)) this.#adopt(view);
    this.#updateRanking();
  }

  /** Ghosts are only for show, so if their code or the log cannot be fetched there are none. */
  async loadGhosts(): Promise<void> {
    const ghosts = await import("./ghosts.ts")
      .then(({ readGhosts }) => readGhosts(this.#session))
      .catch(() => null);
    this.#ghosts = ghosts ?? this.#ghosts;
    if (this.#seed && this.scene) ghosts?.lineUp(this.#seed, this.scene);
  }

  /** Begins the next stage, or the run of the next seat on this device. */
  start(): void {
    wakeSound();
    void startIfReachable(this.#session, () => {
      this.seat = this.#session.table.peek().state.seat ?? this.seat;
      this.#isStarting = true;
      this.#send({ type: "start" });
      this.mode.value = "waiting";
    });
  }

  pause(): void {
    if (this.mode.peek() !== "playing" || this.#recorder?.isDone) return;
    this.flush();
    this.#updateRanking();
    this.mode.value = "paused";
  }

  resume(): void {
    wakeSound();
    this.steering.releaseAll();
    this.#resumeDelay = RESUME_DELAY_TICKS;
    this.mode.value = "playing";
  }

  quit(): void {
    this.#send({ type: "quit" });
    this.#finish("quit");
  }

  flush(): void {
    if (this.mode.peek() === "playing") this.#recorder?.flush();
  }

  /** One tick, which fell due at `time`. */
  step(time: number): void {
    const [mode, recorder] = [this.mode.peek(), this.#recorder];
    this.#updateRanking();
    this.#resumeDelay = Math.max(0, this.#resumeDelay - 1);
    if (this.#resumeDelay > 0) return;
    const held = this.steering.heldAt(time);
    if (!recorder) this.#demo?.step();
    else if (this.ending === "won") this.#finaleTicks++;
    else if (mode === "playing" && !recorder.isDone) this.#play(recorder, held);
    else if (recorder.isDone) this.renderer.follow(recorder.scene);
    if (mode !== "playing" || !recorder?.isDone) return;
    if (isWon(recorder.scene) && this.renderer.ticksSinceEnd < CELEBRATION_TICKS) return;
    const ending = this.rules.endingOf(recorder.scene);
    if (ending) this.#finish(ending);
    else this.mode.value = "resting";
  }

  draw(): void {
    // After a reload in a later stage. Play itself never waits.
    if (this.scene && isAwaitingArt(this.scene) && this.mode.peek() !== "playing") return;
    const hud = {
      isRanked: this.unranked.peek() === null,
      showsHints: !hasClearedStage.peek() && !this.ending,
    };
    if (this.ending === "won") this.renderer.drawFinale(this.#finaleTicks);
    else this.renderer.draw(this.#recorder && { ghosts: this.#ghosts?.shown ?? [], hud });
  }

  #updateRanking(): void {
    const view = this.#session.table.peek().state;
    const { unranked, spareMs } = this.rules.forecast(view, this.#oldestTick(view), this.#session.now());
    // Once a run is over, the view may be of the next seat on this device.
    if (view.seat === this.seat) this.unranked.value = unranked;
    this.spareSeconds.value = Math.max(0, Math.floor(spareMs / 1000 - RESUME_DELAY_TICKS / TICKS_A_SECOND));
  }

  /** The end of the oldest inputs that the table has yet to take. */
  #oldestTick({ status, tick }: View): number | null {
    if (status !== "playing") return null;
    for (const { move } of this.#session.pending.peek()) {
      if (move.type === "inputs" && move.to > tick) return move.to;
    }
    return this.mode.peek() === "waiting" ? tick : (this.scene?.tick ?? tick);
  }

  /** Whether the table has had inputs that this page did not send, as from before a reload or from another tab. */
  #isOutOfStep({ seat, stage, tick }: View): boolean {
    const unsent = this.#recorder?.unsent;
    return unsent !== undefined && seat === this.seat && (stage !== unsent.stage || tick !== unsent.from);
  }

  #play(recorder: Recorder, held: Scene["held"]): void {
    recorder.step(held);
    this.#ghosts?.step();
    const cues = this.renderer.follow(recorder.scene);
    this.playCues?.(cues, recorder.scene);
    if (cues.includes("cleared")) hasClearedStage.value = true;
    for (const line of cues.flatMap((cue) => describeCue(cue, recorder.scene) ?? [])) announce(line);
  }

  #finish(ending: RunEnding): void {
    this.ending = ending;
    this.mode.value = "over";
  }

  #adopt({ seat, scene, seed, status, ending }: View): void {
    const isFresh = this.#isStarting && scene?.tick === 0 && !document.hidden;
    this.#isStarting = false;
    this.seat = seat;
    this.ending = ending;
    this.#seed = seed;
    this.#recorder = scene ? this.rules.record(copyScene(scene), (inputs) => this.#send(inputs)) : undefined;
    if (scene && !scene.climb) stageReached.value = Math.max(stageReached.peek(), scene.stage);
    if (this.scene && seed) {
      this.renderer.cut(this.scene);
      this.#ghosts?.lineUp(seed, this.scene);
    } else this.#demo = new Demo(this.rules, this.renderer);
    if (status === "playing") this.mode.value = isFresh ? "playing" : "paused";
    else this.mode.value = status === "waiting" ? "title" : status;
  }

  #send(move: Move): void {
    void this.#session.send(move, this.seat ?? undefined).then((refusal) => {
      if (!refusal) return;
      if (this.mode.peek() !== "waiting" || move.type === "start") toast(explain(refusal));
      this.mode.value = "waiting";
    });
  }
}
