import { ok, type Result } from "#lib/result.ts";
import { advance } from "../model/progress.ts";
import { NO_TOURNAMENT } from "../model/refusals.ts";
import type { State } from "../model/state.ts";
import { listingOf } from "../model/views.ts";

const KEY = "tournament";

/** A command changes the copy of the state that it is given. If it refuses, the copy is dropped. */
export type Command<T = void> = (draft: State, now: number) => Result<T>;

/** A tournament's one row. An id that is nobody's stores nothing. */
export class Store {
  readonly #kv: SyncKvStorage;
  readonly #announce: (state: State) => void;
  #text: string | undefined;
  #state: State | undefined;

  constructor(storage: DurableObjectStorage, announce: (state: State) => void) {
    this.#kv = storage.kv;
    this.#announce = announce;
    const bytes = storage.kv.get<Uint8Array>(KEY);
    this.#text = bytes && new TextDecoder().decode(bytes);
  }

  /** It must not be changed, except through `change` or `note`. */
  get state(): State | undefined {
    this.#state ??= this.#text === undefined ? undefined : JSON.parse(this.#text);
    return this.#state;
  }

  read(): Result<State> {
    return this.state ? ok(this.state) : NO_TOURNAMENT;
  }

  /** Whether a command would be accepted. */
  tryOut<T>(command: Command<T>): Result<T> {
    return this.state ? command(structuredClone(this.state), Date.now()) : NO_TOURNAMENT;
  }

  /** Runs a command and all that follows from it, and stores and announces that, with nothing awaited in between. */
  change<T>(command: Command<T>): Result<T> {
    const before = this.state;
    if (!before) return NO_TOURNAMENT;
    const [draft, now] = [structuredClone(before), Date.now()];
    const result = command(draft, now);
    if (!result.ok) return result;
    advance(draft, now);
    if (JSON.stringify(draft) === this.#text) return result;
    draft.revision++;
    if (JSON.stringify(listingOf(draft)) !== JSON.stringify(listingOf(before)))
      draft.unlistedAt = draft.revision;
    this.save(draft);
    this.#announce(draft);
    return result;
  }

  /** Bookkeeping that nobody else can see, so it is no new revision. */
  note(amend: (draft: State) => void): void {
    if (!this.state) return;
    const draft = structuredClone(this.state);
    amend(draft);
    this.save(draft);
  }

  save(state: State): void {
    const text = JSON.stringify(state);
    // The largest series is about 1 MB, and a row may be 2. As a string, one name in Greek would double its size.
    if (text !== this.#text) this.#kv.put(KEY, new TextEncoder().encode(text));
    [this.#text, this.#state] = [text, state];
  }
}
