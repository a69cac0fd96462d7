// The tables that this device has lately shown, so that they open with no network. Storage may be full or forbidden,
// and nothing here is worth failing for.
import { effect, type ReadonlySignal } from "@preact/signals";
import { del, delMany, get, getMany, keys, set } from "idb-keyval";
import type { TableView } from "#api";
import { lastPlayer } from "./last-player.ts";

const MOST = 40;

/** A view holds its player's secrets, so those who share a browser each have their own. */
const prefixOf = (playerId = lastPlayer.peek()?.id) => `table:${playerId ?? ""}:`;

const keyOf = (id: string) => prefixOf() + id.toUpperCase();

const keysFrom = async (prefix: string) => (await keys<string>()).filter((key) => key.startsWith(prefix));

async function quietly<T>(work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch {
    return undefined;
  }
}

async function dropOldest(): Promise<void> {
  const all = await keysFrom("table:");
  if (all.length <= MOST) return;
  const tables = await getMany<TableView | undefined>(all);
  const byAge = all.map((key, i) => ({ key, at: tables[i]?.now ?? 0 })).sort((a, b) => b.at - a.at);
  await delMany(byAge.slice(MOST).map(({ key }) => key));
}

export const findTable = (id: string): Promise<TableView | undefined> =>
  quietly(() => get<TableView>(keyOf(id)));

export const forgetTable = (id: string): Promise<void> => quietly(() => del(keyOf(id)));

export function keepFollowing({
  table,
  link,
}: {
  table: ReadonlySignal<TableView>;
  link: ReadonlySignal<string>;
}): void {
  effect(() => {
    const [view, isGone] = [{ ...table.value, moves: undefined, messages: undefined }, link.value === "gone"];
    // To follow the player too would keep this running, and storing its old view, long after the table was left.
    const [own, playerId] = [view.seats[view.you[0] ?? -1], lastPlayer.peek()?.id];
    const isTheirs = !own || (own.kind !== "open" && own.playerId === playerId);
    if (isTheirs) void (isGone ? forgetTable(view.id) : quietly(() => set(keyOf(view.id), view)));
  });
  void quietly(dropOldest);
}

export const forgetTables = (playerId: string): Promise<void> =>
  quietly(async () => delMany(await keysFrom(prefixOf(playerId))));
