import type { LogPage, MoveRequest, Numbered, SeatView, TableView } from "#api";
import { withDetail } from "#games/contract/detail.ts";
import type { Entry, Game, Seated, TableEvent } from "#games/contract/game.ts";
import { type Seat, type SeatInfo, seatsWhere } from "#games/contract/seats.ts";
import { advance, firstSnapshot, type Snapshot } from "#games/contract/snapshot.ts";
import { ok, type Result, refuse } from "#lib/result.ts";

/** All that is stored of a game on the device. Its state follows from this. */
export interface SavedGame {
  id: string;
  rules: number;
  options: unknown;
  setup: unknown;
  seats: SeatInfo[];
  /** By seat. */
  names: string[];
  startedAt: number;
  /** A person's move has the id that they gave it. */
  log: { entry: Entry; id?: string }[];
  /** So that it can be listed without being played through. */
  summary?: { isOver: boolean; glimpse: unknown };
}

/** Stands for the one person at the device. It can be nobody's real id, so nothing is ever sent for them. */
const PLAYER_ID = "local";

/** A table's rules and log with no server: one person holds every seat that is not a bot's, and nothing is ranked. */
export class LocalTable {
  readonly saved: SavedGame;
  readonly #game: Game;
  readonly #names: string[];
  readonly #entries: Numbered[] = [];
  #snapshot: Snapshot;

  /** Throws if the log does not follow the rules. `names` are shown, and never saved. */
  constructor(game: Game, { log, ...saved }: SavedGame, names = saved.names) {
    this.#names = names;
    this.#game = game;
    this.saved = { ...saved, log: [] };
    this.#snapshot = firstSnapshot(game, { ...saved, at: saved.startedAt });
    for (const { entry, id } of log) {
      const added = this.#append(entry, id);
      if (!added.ok) throw new Error(`The saved game is refused: ${added.error.reason}`);
    }
  }

  get state(): Seated {
    return this.#snapshot.state;
  }

  get isOver(): boolean {
    return this.#snapshot.ending !== null;
  }

  /** As it is to be stored. */
  get record(): SavedGame {
    return { ...this.saved, summary: { isOver: this.isOver, glimpse: this.#game.glimpse(this.state) } };
  }

  /** The log never runs backwards, even if the device's clock is put back. */
  get now(): number {
    return Math.max(Date.now(), this.#entries.at(-1)?.at ?? this.saved.startedAt);
  }

  get timer(): number | null {
    return this.isOver ? null : this.#game.timer(this.state);
  }

  get botToMove(): Seat | undefined {
    return this.#waitingOn().find((seat) => this.state.seats[seat]?.kind === "bot");
  }

  /** Repeating an accepted move changes nothing and succeeds. */
  move({ id, move, seat, version }: MoveRequest): Result<void> {
    this.runTimers();
    if (this.saved.log.some((logged) => logged.id === id)) return ok(undefined);
    if (this.isOver) return refuse("finished", "game.finished");
    const own = this.#ownSeats();
    const mover = seat ?? own.find((one) => this.#waitingOn().includes(one)) ?? own[0];
    if (mover === undefined || !own.includes(mover)) return refuse("not-allowed", "game.not-your-seat");
    if ((version ?? this.#version) !== this.#version) return refuse("stale-version", "game.stale-version");
    return this.#append({ at: this.now, seat: mover, move }, id);
  }

  moveBot(seat: Seat, move: unknown): Result<void> {
    return this.#append({ at: this.now, seat, move });
  }

  apply(event: TableEvent): void {
    if (!this.isOver) this.#append({ at: this.now, event });
  }

  runTimers(): void {
    for (let at = this.timer; at !== null && at <= this.now; at = this.timer)
      this.#append({ at, event: { type: "timer" } });
  }

  log(after: number): LogPage {
    const viewer = { seats: this.#ownSeats(), now: this.now };
    const shows = (entry: Numbered) => this.#game.showsEntry?.(this.state, entry, viewer) ?? true;
    return { moves: this.#entries.slice(after).filter(shows), next: null };
  }

  view(): TableView {
    const { id, rules, options } = this.saved;
    const { state, ending, departures } = this.#snapshot;
    const [you, now, logged] = [this.#ownSeats(), this.now, this.#entries.length];
    const toView = (info: SeatInfo, seat: Seat): SeatView => {
      const name = this.#names[seat] ?? "";
      if (info.kind === "player") return { kind: "player", name, playerId: PLAYER_ID };
      return info.kind === "bot" ? { kind: "bot", level: info.level, name } : info;
    };
    return {
      id,
      game: this.#game.id,
      rules,
      options,
      version: this.#version,
      revision: logged + 1,
      logged,
      now,
      you,
      status: ending ? "finished" : "playing",
      seats: state.seats.map(toView),
      waitingOn: this.#waitingOn(),
      result: this.#game.outcome(state),
      ending,
      departures,
      state: unranked(this.#game.view(state, { seats: you, now })),
      moved: you.filter((seat) => this.#entries.some((entry) => "move" in entry && entry.seat === seat)),
      ...NO_SERVER,
    };
  }

  get #version(): number {
    return this.#entries.filter((entry) => "move" in entry).length;
  }

  #ownSeats(): Seat[] {
    return seatsWhere(this.state.seats, ({ kind }) => kind === "player");
  }

  #waitingOn(): Seat[] {
    return this.isOver ? [] : this.#game.waitingOn(this.state);
  }

  #append(entry: Entry, id?: string): Result<void> {
    const next = advance(this.#game, this.#snapshot, entry);
    if (!next.ok) return next;
    this.#entries.push(withDetail(this.#game, this.state, this.#entries.length + 1, entry));
    this.saved.log.push({ entry, ...(id !== undefined && { id }) });
    this.#snapshot = next.value;
    return ok(undefined);
  }
}

/** The rules cannot know that they are not on the server, so a view that says why a game is unranked is told here. */
const unranked = (view: unknown): unknown =>
  "unrankedReason" in Object(view) ? { ...Object(view), unrankedReason: "game.on-device" } : view;

/** The parts of a table that only a server has. */
const NO_SERVER = {
  host: { playerId: null, name: "" },
  context: null,
  ladder: null,
  turnHours: 0,
  deadline: null,
  late: null,
  scores: [],
  replayOpen: false,
  claims: [],
  contested: [],
  closable: true,
  barred: false,
  chat: 0,
  cancellable: false,
  series: { games: 0, wins: [] },
  rematch: null,
  previous: null,
  present: [],
  invited: [],
  leading: [],
  lostClaim: null,
  unseen: false,
  unread: 0,
  nudge: null,
  chatConsent: null,
} satisfies Partial<TableView>;
