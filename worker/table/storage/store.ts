import type { Draft, MoveKey, Said } from "../model/draft.ts";
import { gameOf, type Origin, type Stored, type TableRecord } from "../model/record.ts";
import type { Numbered } from "../protocol.ts";
import { type Contents, FORMAT, SCHEMA, upgrade } from "./formats.ts";
import { linesOf, type Page, paginate, readPage, writeKey } from "./log-pages.ts";

/** The rows of `log` and `chat`. */
export interface History {
  log: Iterable<SqlStorageValue[]>;
  chat: SqlStorageValue[][];
}

export const chatRow = (line: Said): SqlStorageValue[] => [line.n, line.playerId, JSON.stringify(line)];

const ADD_PAGE = "INSERT INTO log VALUES (?, ?, ?, ?)";

const ADD_FACTS = "INSERT INTO facts (rowid, name, json) VALUES (1, 'origin', ?), (2, 'record', ?)";
/** By its rowid, SQLite knows that one row changes, and needs neither a scan nor a journal. */
const SAVE_RECORD = "UPDATE facts SET json = ? WHERE rowid = 2";

const PIECES = "CREATE TABLE IF NOT EXISTS pieces (n INTEGER PRIMARY KEY, json TEXT NOT NULL)";

export function toStored({ origin: { format: _, ...origin }, record }: Omit<Contents, "log">): Stored {
  return { origin: origin as Origin, record: record as TableRecord };
}

/** A table's SQLite storage. Every method is synchronous, and nothing is written until `create`. */
export class Store {
  readonly #storage: DurableObjectStorage;
  readonly #sql: SqlStorage;
  /** The keys of all moves, read when the first move arrives after waking. */
  #keys: Set<string> | undefined;
  /** The last page of the log. It shares the record's row until it is full, so that a move writes one row. */
  #tail: Page | undefined;
  /** Whether `load` found an older format. */
  wasUpgraded = false;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    this.#sql = storage.sql;
  }

  /** A table in an older format is first upgraded where it lies, all at once or not at all. */
  load(): Stored | null {
    if (this.#rows("SELECT 1 FROM sqlite_master WHERE name = 'facts'").length === 0) return null;
    const { tail, ...facts } = this.#facts();
    this.#tail = tail;
    if (facts.origin.format === FORMAT) return toStored(facts);
    const { contents, sql } = upgrade({ ...facts, log: this.#rows("SELECT * FROM log") });
    this.#storage.transactionSync(() => {
      this.#sql.exec(sql);
      this.#write(contents);
    });
    this.wasUpgraded = true;
    return toStored(contents);
  }

  create({ origin, record }: Stored, { log, chat }: History = { log: [], chat: [] }): void {
    const sql = this.#sql;
    this.#keys = this.#tail = undefined;
    this.#storage.transactionSync(() => {
      sql.exec(SCHEMA);
      this.#write({ origin: { ...origin, format: FORMAT }, record, log });
      for (const row of chat) sql.exec("INSERT INTO chat VALUES (?, ?, ?)", ...row);
      sql.exec("DROP TABLE IF EXISTS pieces");
    });
  }

  /** Everything but the log, just as it is stored. */
  dump(): object {
    const { origin, record } = this.#facts();
    return { origin, record, chat: this.#rows("SELECT * FROM chat") };
  }

  /** The pages of the log that begin after a position. No cursor is left open, so the reader may take its time. */
  *pages(after = 0): Generator<Page> {
    const some = this.#rows<Page>("SELECT * FROM log WHERE first > ? ORDER BY first LIMIT 32", after);
    const tail = this.#tail;
    yield* some;
    const last = some[31];
    if (last) yield* this.pages(last[0]);
    else if (tail && tail[0] > after) yield tail;
  }

  /** Keeps a piece of a log that is being restored, until `create` takes it in. */
  stage(piece: number, rows: SqlStorageValue[][]): void {
    this.#sql.exec(PIECES);
    this.#sql.exec("REPLACE INTO pieces VALUES (?, ?)", piece, JSON.stringify(rows));
  }

  countPieces(): number {
    this.#sql.exec(PIECES);
    return this.#rows("SELECT n FROM pieces").length;
  }

  *stagedRows(pieces: number): Generator<SqlStorageValue[]> {
    for (let n = 0; n < pieces; n++) {
      for (const [json] of this.#rows<[string]>("SELECT json FROM pieces WHERE n = ?", n))
        yield* JSON.parse(json);
    }
  }

  /** Stores the record, with whatever the draft that led to it has added. */
  save(record: TableRecord, draft?: Draft): void {
    const sql = this.#sql;
    const { entries = [], said = [], silenced = [] } = draft ?? {};
    const full = draft && entries.length > 0 ? paginate(gameOf(draft), entries, this.#tail) : [];
    const tail = full.pop() ?? this.#tail;
    const write = () => {
      for (const page of full) sql.exec(ADD_PAGE, ...page);
      for (const line of said) sql.exec("INSERT INTO chat VALUES (?, ?, ?)", ...chatRow(line));
      for (const playerId of silenced) sql.exec("DELETE FROM chat WHERE sender = ?", playerId);
      sql.exec(SAVE_RECORD, JSON.stringify({ ...record, tail }));
    };
    // One statement is a transaction already.
    if (full.length + said.length + silenced.length === 0) write();
    else this.#storage.transactionSync(write);
    this.#tail = tail;
    for (const { key } of entries) if (key) this.#keys?.add(writeKey(key));
  }

  hasMove(key: MoveKey): boolean {
    this.#keys ??= new Set(
      [...this.#rows<[string]>("SELECT keys FROM log").flat(), this.#tail?.[1] ?? ""].flatMap(linesOf),
    );
    return this.#keys.has(writeKey(key));
  }

  chat(after: number): Said[] {
    return this.#rows<[string]>("SELECT said FROM chat WHERE n > ? ORDER BY n", after).map(([said]) =>
      JSON.parse(said),
    );
  }

  /** The entries after `after`, up to and including `upTo`. Only their own pages are read. */
  entries(table: Stored, after: number, upTo: number): Numbered[] {
    if (upTo <= after) return [];
    const from = "SELECT max(first) FROM log WHERE first <= ?";
    const query = `SELECT * FROM log WHERE first BETWEEN (${from}) AND ? ORDER BY first`;
    const tail = this.#tail && this.#tail[0] <= upTo ? this.#tail : undefined;
    const earlier = tail && tail[0] <= after + 1 ? [] : this.#rows<Page>(query, after + 1, upTo);
    return (tail ? [...earlier, tail] : earlier)
      .flatMap((page) => readPage(gameOf(table), page))
      .filter(({ n }) => n > after && n <= upTo);
  }

  /** A page at a time. */
  *movesBy(table: Stored, playerId: string): Generator<Numbered[]> {
    for (const page of this.pages()) {
      const senders = linesOf(page[1]).map((key) => key && JSON.parse(key)[0]);
      if (senders.includes(playerId))
        yield readPage(gameOf(table), page).filter((_, i) => senders[i] === playerId);
    }
  }

  #rows<Row extends SqlStorageValue[] = SqlStorageValue[]>(query: string, ...values: unknown[]): Row[] {
    return [...this.#sql.exec(query, ...values).raw<Row>()];
  }

  #facts(): Omit<Contents, "log"> & { tail: Page | undefined } {
    const rows = this.#rows<[string, string]>("SELECT name, json FROM facts");
    const { origin, record } = Object.fromEntries(rows.map(([name, json]) => [name, JSON.parse(json)]));
    const { tail, ...rest } = record;
    return { origin, record: rest, tail };
  }

  #write({ origin, record, log }: Contents): void {
    const sql = this.#sql;
    sql.exec("DELETE FROM facts");
    sql.exec(ADD_FACTS, JSON.stringify(origin), JSON.stringify(record));
    for (const page of log) sql.exec(ADD_PAGE, ...page);
  }
}
