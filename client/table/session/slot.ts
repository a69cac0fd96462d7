import { del, get, keys, set } from "idb-keyval";
import type { SavedGame } from "./local-table.ts";

const PREFIX = "game:";

export interface SlotListeners {
  /** Called when another tab has moved in the same slot. The page should then open the game again. */
  onChangedElsewhere?(): void;
  /** Called after each attempt to store the game, with whether it worked. */
  onWritten?(isKept: boolean): void;
}

/** The names that begin so of the slots that hold a game. It rejects if storage is forbidden. */
export async function slotNames(beginning: string): Promise<string[]> {
  const all = await keys<string>();
  return all.flatMap((key) => (key.startsWith(PREFIX + beginning) ? key.slice(PREFIX.length) : []));
}

export async function readSlot(name: string): Promise<SavedGame | undefined> {
  try {
    return await get<SavedGame>(PREFIX + name);
  } catch {
    return undefined;
  }
}

export const emptySlot = async (name: string): Promise<void> => del(PREFIX + name);

/** Where one local game is kept, in IndexedDB. If that is forbidden or full, the game is played without being kept. */
export class Slot {
  readonly #name: string;
  readonly #listeners: SlotListeners;
  readonly #tabs: BroadcastChannel;
  #isClosed = false;

  constructor(name: string, listeners: SlotListeners) {
    this.#name = name;
    this.#listeners = listeners;
    this.#tabs = new BroadcastChannel(PREFIX + name);
    this.#tabs.onmessage = () => listeners.onChangedElsewhere?.();
  }

  read(): Promise<SavedGame | undefined> {
    return readSlot(this.#name);
  }

  async write(game: SavedGame): Promise<void> {
    try {
      await set(PREFIX + this.#name, game);
    } catch {
      return this.#listeners.onWritten?.(false);
    }
    if (!this.#isClosed) this.#tabs.postMessage(null);
    this.#listeners.onWritten?.(true);
  }

  close(): void {
    this.#isClosed = true;
    this.#tabs.close();
  }
}
