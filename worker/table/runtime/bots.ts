import type { Instant } from "#games/contract/game.ts";
import type { Result } from "#lib/result.ts";
import { SECOND } from "#lib/time.ts";
import type { Draft } from "../model/draft.ts";
import { knownPlayers } from "../model/people.ts";
import type { Stored } from "../model/record.ts";
import type { Actor, Charges } from "./charges.ts";
import type { Pace } from "./pace.ts";
import type { Sockets } from "./sockets.ts";
import { botDueAt, playAll, think } from "./thinking.ts";

/** Someone who asks for the table without a socket counts as watching it for this long. */
const GLANCE = 30 * SECOND;
/** What a slice of thinking is taken to last, since the clock stands still during it. */
const SLICE_MS = 20;
/** The most slices that one late slice is charged, so that a stall of the whole server holds nobody up for long. */
const MOST_OVERRUN = 5;
/** Waiting keeps the object awake, so it is charged. At this share, an address can use a third of the day's time awake. */
const WAITING_SHARE = 0.1;

interface Host {
  storage: DurableObjectStorage;
  sockets: Sockets;
  pace: Pace;
  charges: Charges;
  read(): Stored | null;
  change(command: (draft: Draft) => Result<void>, payer: Actor | undefined): Result<void>;
}

/** Decides when a table's bots play, and at whose cost, and plays them. */
export class Bots {
  /** Since a player was last charged. */
  thoughtMs = 0;
  readonly #host: Host;
  #running: Promise<void> | null = null;
  #lastActor: Actor | undefined;
  #glancedAt = 0;

  constructor(host: Host) {
    this.#host = host;
  }

  get areRunning(): boolean {
    return this.#running !== null;
  }

  get dueAt(): Instant | null {
    const { read, sockets, charges } = this.#host;
    const table = read();
    if (!table) return null;
    return botDueAt(table, () => {
      const payer = this.#payer(table);
      const isWatched = Date.now() - this.#glancedAt < GLANCE || sockets.watcher !== undefined;
      return isWatched && !(payer && charges.refusal(table, payer));
    });
  }

  get areDue(): boolean {
    return (this.dueAt ?? Number.POSITIVE_INFINITY) <= Date.now();
  }

  noteGlance(): void {
    this.#glancedAt = Date.now();
  }

  /** The actor has paid for the thinking so far, and will pay for what follows. */
  noteCharge(actor: Actor): void {
    this.#lastActor = actor;
    this.thoughtMs = 0;
  }

  /** Plays until no bot is due. A call made meanwhile shares that work. */
  run(): Promise<void> {
    this.#running ??= this.#play().finally(() => {
      this.#running = null;
    });
    return this.#running;
  }

  /** Whoever last acted, or after a sleep the first person seated and the address of whoever is watching. */
  #payer(table: Stored): Actor | undefined {
    const known = knownPlayers(table);
    if (this.#lastActor && known.includes(this.#lastActor.playerId)) return this.#lastActor;
    const address = this.#host.sockets.watcher?.address ?? null;
    return known[0] === undefined ? undefined : { playerId: known[0], address };
  }

  /** Gives the way to wait before each slice of one bot's thinking. */
  #pacer(payer: Actor | undefined): (slices: number) => Promise<void> {
    const { pace } = this.#host;
    let expected = Date.now();
    return async (slices) => {
      const wait = pace.bookThinking(payer, slices);
      this.thoughtMs += wait * WAITING_SHARE + slices * SLICE_MS;
      await scheduler.wait(wait + 1);
      const lateMs = Math.max(0, Date.now() - (expected + wait + 1));
      pace.bookOverrun(payer, Math.min(MOST_OVERRUN, lateMs / SLICE_MS));
      expected = Date.now() + SLICE_MS;
    };
  }

  async #play(): Promise<void> {
    const { storage, read, change } = this.#host;
    // The reply to the person's move leaves only once it is on disk, and thinking would hold it up.
    await storage.sync();
    for (let table = read(); table && this.areDue; table = read()) {
      const { logged } = table.record;
      const payer = this.#payer(table);
      const moves = await think(table, this.#pacer(payer), () => read()?.record.logged !== logged);
      const played = change((draft) => playAll(draft, draft.record.logged === logged ? moves : []), payer);
      if (!played.ok && this.areDue) throw new Error(`A bot's move was refused: ${played.error.reason}`);
    }
  }
}
