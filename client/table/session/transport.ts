import type { LogPage, MoveRequest, Numbered, TableView } from "#api";
import type { Refusal } from "#lib/result.ts";

/** Word from a table. It may come late, twice or out of order. */
export interface News {
  table: TableView;
  /** The entries that this change added. */
  moves?: Numbered[] | undefined;
  /** The move that this answers. */
  answer?: { id: string; refusal: Refusal | null } | undefined;
}

export interface Listener {
  opened(): void;
  heard(news: News): void;
  /** Called for each failed attempt to connect, too. */
  lost(): void;
}

/** A line to a table, which reconnects by itself. What is sent while it is down is dropped. */
export interface Channel {
  readonly isOpen: boolean;
  send(move: MoveRequest): void;
  reconnect(): void;
  close(): void;
}

/** How a session reaches its table. A request rejects if the table cannot be reached, and may be repeated. */
export interface Transport {
  connect(listener: Listener): Channel;
  /** Null if there is no such table any more. */
  view(options: { brief: boolean }): Promise<TableView | null>;
  /** For when the channel is down. */
  move(move: MoveRequest): Promise<{ table: TableView } | { refusal: Refusal }>;
  log(after: number): Promise<LogPage>;
}

/** A few small values that outlast the page. Null forgets. */
export interface Memory {
  recall<T>(key: string, fallback: T): T;
  remember(key: string, value: unknown): void;
}
