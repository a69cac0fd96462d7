// What every screen of Words reads from its table, and sends to it.

import { useEffect, useState } from "preact/hooks";
import type { TableView } from "#api";
import { type Board, dieOf } from "#games/words/board.ts";
import type { Options } from "#games/words/options.ts";
import type { Move } from "#games/words/state.ts";
import type { View } from "#games/words/view.ts";
import { explain } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { characterAt } from "../../table/characters.ts";
import { nameOf, otherPeople } from "../../table/seats.ts";
import type { Session } from "../../table/session/session.ts";
import { toast } from "../../ui/messages.tsx";
import type { WordsRules } from "./rules.ts";

export type WordsSession = Session<View, Move, Options, WordsRules>;
export type WordsTable = TableView<View, Options>;

export const boardOf = ({ board }: View): Board => (board ?? []).map(dieOf).join("");

export async function command(
  session: WordsSession,
  type: "start" | "hint" | "stop" | "close",
): Promise<void> {
  const refusal = await session.send({ type }, session.table.peek().state.seat ?? undefined);
  if (refusal) toast(explain(refusal));
}

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDE";

/** Several bots are all called "Computer", so each goes by its level, and those of one level by a letter too. */
export function playerName(table: WordsTable, seat: number): string {
  const { seats } = table;
  const info = seats[seat];
  if (info?.kind !== "bot") return nameOf(info);
  const alike = seats.filter((other) => other.kind === "bot" && other.level === info.level);
  const { level } = info;
  const letter = alike.length > 1 ? LETTERS.charAt(alike.indexOf(info)) : "";
  return characterAt(table, seat) ?? t`Computer ${level}${letter}`;
}

/** At a live table, the other people who are still in the round and do not have it open. */
export function awaySeats(table: WordsTable): number[] {
  const { options, present, departures, state } = table;
  if (options.pace !== "live" || !present) return [];
  return otherPeople(table).filter(
    (seat) => !present.includes(seat) && !departures[seat] && state.players[seat]?.progress !== "done",
  );
}

/** The server's time, read afresh four times a second. Nothing is counted, so a hidden tab loses nothing. */
export function useNow(session: WordsSession): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const tick = () => setTicks((ticks) => ticks + 1);
    const timer = setInterval(tick, 250);
    document.addEventListener("visibilitychange", tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", tick);
    };
  }, []);
  return session.now();
}
