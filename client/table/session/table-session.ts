import { batch, computed, signal } from "@preact/signals";
import type { Numbered, OpenedTable, TableView } from "#api";
import type { Descriptor } from "#games/contract/descriptor.ts";
import type { Refusal } from "#lib/result.ts";
import { newRequestId } from "../../net/request-id.ts";
import { entriesSince, missedEntries, readLog } from "./backlog.ts";
import { MoveQueue } from "./move-queue.ts";
import type { Rules, Session } from "./session.ts";
import type { Channel, Memory, News, Transport } from "./transport.ts";

/** Beyond this, a smaller difference between the clocks means that one of them was reset. */
const CLOCK_RESET_MS = 10_000;

export interface SessionSettings<Options, GameRules> {
  descriptor: Descriptor<Options>;
  rules: GameRules;
  transport: Transport;
  memory: Memory;
  /** Told of a refusal that no `send` is waiting for, since the move was made before a reload. */
  onLateRefusal(refusal: Refusal): void;
}

function ownPlayerId({ seats, you }: TableView): string | undefined {
  const seat = seats[you[0] ?? -1];
  return (seat?.kind !== "open" && seat?.playerId) || undefined;
}

/** A session over any transport. It keeps the newest table, and sends each move until the table has answered it. */
export class TableSession<View = unknown, Move = unknown, Options = object, GameRules extends Rules = Rules>
  implements Session<View, Move, Options, GameRules>
{
  readonly descriptor;
  readonly rules;
  /** The table as the session first had it. */
  readonly opened: OpenedTable;
  readonly table;
  readonly backlog;
  readonly pending;
  readonly link = signal<"connecting" | "live" | "lost" | "gone">("connecting");
  readonly headline = signal<string | null>(null);
  readonly busy = signal(false);

  readonly #settings;
  readonly #queue;
  readonly #channel: Channel;
  #clockOffset: number;
  #received: Promise<void> = Promise.resolve();
  #posting = false;

  /** Begins with whatever this device has missed in the backlog. */
  static async open<View, Move, Options, GameRules extends Rules>(
    table: OpenedTable,
    settings: SessionSettings<Options, GameRules>,
  ): Promise<TableSession<View, Move, Options, GameRules>> {
    const seen = settings.memory.recall<number | null>(`seen:${table.id}`, null);
    const missed = settings.descriptor.sequential ? await missedEntries(settings.transport, table, seen) : [];
    return new TableSession(table, missed, settings);
  }

  private constructor(table: OpenedTable, missed: Numbered[], settings: SessionSettings<Options, GameRules>) {
    this.#settings = settings;
    this.descriptor = settings.descriptor;
    this.rules = settings.rules;
    this.opened = table;
    this.#clockOffset = table.now - Date.now();
    this.table = signal(table as TableView<View, Options>);
    this.backlog = signal(missed as Numbered<Move>[]);
    this.#queue = signal(this.#queueAt(table));
    this.pending = computed(() => this.#queue.value.moves.value);
    this.#channel = settings.transport.connect({
      opened: () => {
        this.link.value = "live";
        for (const move of this.pending.peek()) this.#channel.send(move);
      },
      heard: (news) => void this.#receive(news),
      lost: () => void this.#fallBack(),
    });
  }

  now(): number {
    return Date.now() + this.#clockOffset;
  }

  send(move: Move, seat?: number): Promise<Refusal | null> {
    const request = { id: newRequestId(), move, ...(seat !== undefined && { seat }) };
    // The table may already hold a pending move whose answer is still on its way.
    const version = Math.max(this.table.peek().version, (this.pending.peek().at(-1)?.version ?? -1) + 1);
    const pending = this.descriptor.sequential ? { ...request, version } : request;
    const answer = this.#queue.peek().add(pending);
    if (this.#channel.isOpen) this.#channel.send(pending);
    else void this.#postPending();
    return answer;
  }

  shown(n = this.table.peek().logged): void {
    this.backlog.value = this.backlog.peek().filter((entry) => entry.n > n);
    this.#settings.memory.remember(`seen:${this.table.peek().id}`, n);
  }

  async log(after = 0): Promise<Numbered<Move>[]> {
    const { moves = [], logged } = this.opened;
    const isHeld = logged === this.table.peek().logged && moves.some(({ n }) => n === after + 1);
    const entries = isHeld
      ? moves.filter(({ n }) => n > after)
      : await readLog(this.#settings.transport, after);
    return entries as Numbered<Move>[];
  }

  async fullView(): Promise<View> {
    return ((await this.#settings.transport.view({ brief: false })) ?? this.table.peek()).state as View;
  }

  /** Takes the table that some other request answered with, such as one to resign. */
  async update(answer: Promise<TableView>): Promise<void> {
    await this.#receive({ table: await answer });
  }

  /** A socket keeps the identity that it opened with, so a new player needs a new one. */
  reconnect(): void {
    this.#channel.reconnect();
    this.link.value = "connecting";
  }

  close(): void {
    this.#channel.close();
  }

  #queueAt(table: TableView): MoveQueue<Move> {
    return new MoveQueue(this.#settings.memory, table.id, ownPlayerId(table));
  }

  /** News is taken one piece at a time, since filling a gap in the log means waiting for it. */
  #receive(news: News): Promise<void> {
    // News is always late, so the greatest difference seen between the clocks is nearest the truth.
    const offset = news.table.now - Date.now();
    if (offset > this.#clockOffset || offset < this.#clockOffset - CLOCK_RESET_MS) this.#clockOffset = offset;
    this.#received = this.#received.then(() => this.#take(news)).catch(console.error);
    return this.#received;
  }

  async #take({ table, moves, answer }: News): Promise<void> {
    const known = this.table.peek();
    const isNewest = table.revision >= known.revision;
    const added = isNewest ? await this.#entriesAdded(known, table, moves) : [];
    batch(() => {
      if (isNewest) {
        this.table.value = table as TableView<View, Options>;
        if (ownPlayerId(table) !== ownPlayerId(known)) this.#queue.value = this.#queueAt(table);
        const unshown = added.filter((entry) => !this.#isOwn(entry));
        if (unshown.length > 0) this.backlog.value = [...this.backlog.peek(), ...unshown];
      }
      if (answer) this.#settle(answer.id, answer.refusal);
    });
  }

  async #entriesAdded(known: TableView, table: TableView, moves?: Numbered[]): Promise<Numbered<Move>[]> {
    if (!this.descriptor.sequential) return [];
    const joinsUp = moves?.[0]?.n === known.logged + 1;
    return (
      joinsUp ? moves : await entriesSince(this.#settings.transport, table, known.logged)
    ) as Numbered<Move>[];
  }

  #settle(id: string, refusal: Refusal | null): void {
    if (!this.pending.peek().some((move) => move.id === id)) return;
    const wasAwaited = this.#queue.peek().settle(id, refusal);
    if (!wasAwaited && refusal) this.#settings.onLateRefusal(refusal);
  }

  #isOwn(entry: Numbered<Move>): boolean {
    return this.pending.peek().length > 0 && "move" in entry && this.table.peek().you.includes(entry.seat);
  }

  /** Each time that the channel fails, plain requests are tried, so play goes on where sockets are blocked. */
  async #fallBack(): Promise<void> {
    this.link.value = "lost";
    await this.#postPending();
    const table = await this.#settings.transport.view({ brief: true }).catch(() => undefined);
    if (table) await this.#receive({ table });
    if (table !== null) return;
    this.close();
    this.link.value = "gone";
  }

  /** A refusal by socket comes with the table that explains it. One by HTTP does not, so that is asked for. */
  async #tableAfterRefusal(): Promise<TableView> {
    const table = await this.#settings.transport.view({ brief: true }).catch(() => null);
    return table ?? { ...this.table.peek(), now: this.now() };
  }

  async #postPending(): Promise<void> {
    const [move] = this.pending.peek();
    if (this.#posting || !move || this.#channel.isOpen) return;
    this.#posting = true;
    const reply = await this.#settings.transport.move(move).catch(() => null);
    if (reply) {
      const table = "table" in reply ? reply.table : await this.#tableAfterRefusal();
      await this.#receive({
        table,
        answer: { id: move.id, refusal: "refusal" in reply ? reply.refusal : null },
      });
    }
    this.#posting = false;
    if (reply) await this.#postPending();
  }
}
