import type { Entry, Instant, Seated, TableEvent } from "#games/contract/game.ts";
import { hasResigned, type Seat } from "#games/contract/seats.ts";
import { advance } from "#games/contract/snapshot.ts";
import { ok, type Result } from "#lib/result.ts";
import { gameOf, type Origin, type Stored, type TableRecord } from "./record.ts";

/** Who sent a move, and what they named it. */
export interface MoveKey {
  playerId: string;
  id: string;
}

export interface NewEntry {
  /** Its position in the log, from 1. */
  n: number;
  entry: Entry;
  /** The state that the entry was played on. */
  before: Seated;
  /** Only a person's move has one. */
  key?: MoveKey | undefined;
}

export interface Said {
  n: number;
  at: number;
  seat: number;
  playerId: string;
  id: string | null;
  text: string;
}

/** What a move in this seat changes in the record of who has played it. */
export function noteMover(
  { state, botMoved = [] }: Pick<TableRecord, "state" | "botMoved">,
  seat: Seat,
): Pick<TableRecord, "botMoved"> {
  const info = state.seats[seat];
  const isNews = info?.kind === "bot" && !hasResigned(info) && !botMoved.includes(seat);
  return isNews ? { botMoved: [...botMoved, seat] } : {};
}

type Change = Partial<Omit<TableRecord, "revision" | "changedAt">>;

/** A change being made to a table. Nothing is stored until it is committed, so a refusal just drops it. */
export class Draft implements Stored {
  readonly origin: Origin;
  readonly now: Instant;
  readonly entries: NewEntry[] = [];
  readonly said: Said[] = [];
  /** Players whose chat is to be deleted. */
  readonly silenced: string[] = [];
  record: TableRecord;
  /** The player whose request this is, who will see its answer. */
  askedBy: string | null = null;

  constructor({ origin, record }: Stored, now: Instant) {
    this.origin = origin;
    this.record = record;
    // A table can wake on a machine whose clock is behind, and its log must never run backwards.
    this.now = Math.max(now, record.changedAt);
  }

  get finished(): boolean {
    return this.record.finishedAt !== null;
  }

  amend(change: Change): void {
    // V8 sets fields slowly once they follow a second spread.
    this.record = { ...this.record, revision: this.record.revision + 1, changedAt: this.now, ...change };
  }

  /** A change that leaves the time of the table's last activity alone. */
  annotate(change: Change): void {
    this.record = { ...this.record, ...change, revision: this.record.revision + 1 };
  }

  play(seat: Seat, move: unknown, key?: MoveKey): Result<void> {
    const change = { version: this.record.version + 1, turn: null, ...noteMover(this.record, seat) };
    return this.#log({ at: this.now, seat, move }, change, key);
  }

  /** The rules cannot refuse an event. */
  apply(event: TableEvent, at = this.now): void {
    this.#log({ at, event });
  }

  #log(entry: Entry, change: Change = {}, key?: MoveKey): Result<void> {
    const next = advance(gameOf(this), this.record, entry);
    if (!next.ok) return next;
    const logged = this.record.logged + 1;
    const finishedAt = this.record.finishedAt ?? (next.value.ending && entry.at);
    this.entries.push({ n: logged, entry, before: this.record.state, key });
    this.amend({ logged, finishedAt, ...change, ...next.value });
    return ok(undefined);
  }
}
