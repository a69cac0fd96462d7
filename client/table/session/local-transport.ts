import type { MoveRequest } from "#api";
import type { Seated, TableEvent } from "#games/contract/game.ts";
import type { Seat } from "#games/contract/seats.ts";
import type { LocalTable } from "./local-table.ts";
import type { Slot } from "./slot.ts";
import type { Channel, Listener, News, Transport } from "./transport.ts";

export interface BotQuestion {
  rules: number;
  state: Seated;
  seat: Seat;
  seed: string;
}

/** Gives a bot's move. It should think off the page's thread. */
export type Think = (question: BotQuestion) => Promise<unknown>;

/** `setTimeout` takes a longer wait as none at all. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

/** Serves a table on the device as the server would: each change is stored, and only then announced. */
export class LocalTransport implements Transport {
  readonly #table: LocalTable;
  readonly #slot: Slot | undefined;
  #listener: Listener | undefined;
  #announced: number;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isThinking = false;

  constructor(table: LocalTable, slot: Slot | undefined) {
    this.#table = table;
    this.#slot = slot;
    this.#announced = table.saved.log.length;
  }

  connect(listener: Listener): Channel {
    const open = () =>
      queueMicrotask(() => {
        this.#listener?.opened();
        void this.#announce();
      });
    const close = () => {
      this.#listener = undefined;
      this.#slot?.close();
      clearTimeout(this.#timer);
    };
    this.#listener = listener;
    open();
    return { isOpen: true, send: (move) => void this.#announce(this.#answer(move)), reconnect: open, close };
  }

  async view() {
    return this.#table.view();
  }

  async move(move: MoveRequest) {
    const { refusal } = this.#answer(move);
    await this.#announce();
    return refusal ? { refusal } : { table: this.#table.view() };
  }

  async log(after: number) {
    return this.#table.log(after);
  }

  apply(event: TableEvent): Promise<void> {
    this.#table.apply(event);
    return this.#announce();
  }

  /** Makes the next bot's move, if there is one. It thinks again if the table has changed meanwhile. */
  async playBot(think: Think): Promise<void> {
    const table = this.#table;
    const seat = table.botToMove;
    if (seat === undefined || this.#isThinking || !this.#listener) return;
    const { id, rules, log } = table.saved;
    const logged = log.length;
    this.#isThinking = true;
    const move = await think({ rules, state: table.state, seat, seed: `${id}:${logged}` }).finally(() => {
      this.#isThinking = false;
    });
    if (!this.#listener) return;
    if (log.length !== logged) return this.playBot(think);
    const played = table.moveBot(seat, move);
    if (!played.ok) throw new Error(`A bot's move was refused: ${played.error.reason}`);
    await this.#announce();
  }

  #answer(move: MoveRequest): NonNullable<News["answer"]> {
    const played = this.#table.move(move);
    return { id: move.id, refusal: played.ok ? null : played.error };
  }

  async #announce(answer?: News["answer"]): Promise<void> {
    const table = this.#table;
    table.runTimers();
    const news = { table: table.view(), moves: table.log(this.#announced).moves, answer };
    const isChanged = news.table.logged > this.#announced;
    this.#announced = news.table.logged;
    if (isChanged) await this.#slot?.write(table.record);
    clearTimeout(this.#timer);
    if (!this.#listener) return;
    this.#listener.heard(news);
    if (table.timer !== null)
      this.#timer = setTimeout(() => this.#announce(), Math.min(table.timer - table.now, LONGEST_WAIT_MS));
  }
}
