import { computed, effect, signal } from "@preact/signals";
import type { InboxTable } from "#api";
import { api, isUnreachable } from "../net/api.ts";
import { whenOutageEnds } from "../net/outage.ts";
import { recall, remember, rememberedKeys } from "../ui/storage.ts";
import { me } from "./me.ts";
import { sendUnsent } from "./unsent.ts";

const FIRST_WAIT_MS = 2500;
const LONGEST_WAIT_MS = 5 * 60_000;

/** The player's tables in play and those with something still to see, or the reason that they could not be read. */
export const inbox = signal<{ tables?: InboxTable[] | undefined; error?: unknown }>({});

/** The ids of the tables for which this device holds a move that it has yet to send. */
export const keptMoves = signal<string[]>([]);

/** Tables whose kept move is sent while they are off screen. If it ends the game, the server takes that end as seen. */
const movedBlind = new Set<string>();

const withBlindEnd = (table: InboxTable): InboxTable =>
  table.result && movedBlind.has(table.id) ? { ...table, unseen: true } : table;

function findKeptMoves(playerId: string): void {
  const keys = rememberedKeys("unsent:").map((key) => key.split(":"));
  keptMoves.value = keys.flatMap(([, tableId = "", owner]) => (owner === playerId ? tableId : []));
  for (const id of keptMoves.peek()) if (id !== openTable.peek()?.id) movedBlind.add(id);
}

/** Whether someone else is waiting for the player to move or to answer. */
export const isCalling = ({ id, yourTurn, invited, solo }: InboxTable): boolean =>
  ((yourTurn && !solo) || invited) && !keptMoves.value.includes(id);

/** The table on screen. It is live, so it overrules the inbox, which lags. */
export const openTable = signal<{ id: string; calls: boolean } | null>(null);

/** The ids of the tables where someone else is waiting on the player, the most urgent first. */
export const calling = computed(() => {
  const open = openTable.value;
  const others = (inbox.value.tables ?? []).filter((table) => isCalling(table) && table.id !== open?.id);
  return [...(open?.calls ? [open.id] : []), ...others.map(({ id }) => id)];
});

let timer: number | undefined;
let reading = 0;
/** Whose tables `inbox` holds. */
let owner: string | undefined;

function show(playerId: string, tables: InboxTable[]): void {
  owner = playerId;
  findKeptMoves(playerId);
  inbox.value = {
    tables: tables
      .map(withBlindEnd)
      .filter(({ status, unseen, unread }) => status === "playing" || unseen || unread > 0),
  };
  remember(`inbox:${playerId}`, inbox.peek().tables);
}

/** For tables that came with another answer. They are read again at once only if there is a move to send. */
export function takeInbox(playerId: string, tables: InboxTable[]): void {
  show(playerId, tables);
  clearTimeout(timer);
  timer = window.setTimeout(refreshInbox, keptMoves.peek().length > 0 ? 0 : LONGEST_WAIT_MS);
}

/** For a screen that shows the inbox. A read that is on its way will serve. */
export const showInbox = (): void => void (reading > 0 || refreshInbox());

/** Reads the inbox now, and again at ever longer intervals, so that a page left open costs little. */
export async function refreshInbox(waitMs = FIRST_WAIT_MS): Promise<void> {
  const playerId = me.peek()?.id;
  clearTimeout(timer);
  if (!playerId) return;
  // A table's page needs the inbox only for its count, which can wait.
  const wait = openTable.peek() ? LONGEST_WAIT_MS : waitMs;
  timer = window.setTimeout(() => refreshInbox(Math.min(LONGEST_WAIT_MS, wait * 1.6)), wait);
  findKeptMoves(playerId);
  reading++;
  try {
    // A move that cannot be sent yet is no reason to hide the list.
    await sendUnsent(playerId, (id) => id === openTable.peek()?.id).catch(() => {});
    const { tables } = await api("GET /me/tables");
    if (me.peek()?.id === playerId) show(playerId, tables);
  } catch (error) {
    if (me.peek()?.id !== playerId) return;
    const kept = isUnreachable(error) ? recall<InboxTable[]>(`inbox:${playerId}`, []) : undefined;
    inbox.value = { tables: inbox.peek().tables ?? kept, error };
  } finally {
    reading--;
  }
}

/** Keeps the inbox and the app's badge up to date for as long as the page is open. */
export function followInbox(): void {
  const playerId = computed(() => me.value?.id);
  playerId.subscribe((id) => {
    if (id === owner) return;
    owner = id;
    inbox.value = {};
    void refreshInbox();
  });
  openTable.subscribe((open) => movedBlind.delete(open?.id ?? ""));
  const onReturn = () => document.hidden || refreshInbox();
  document.addEventListener("visibilitychange", onReturn);
  addEventListener("online", onReturn);
  whenOutageEnds(onReturn);
  effect(() => void navigator.setAppBadge?.(calling.value.length).catch(() => {}));
}
