// Words that reached the table after their round was over. The table keeps nothing of them, so the device does.
import { useLayoutEffect } from "preact/hooks";
import { type Path, spell } from "#games/words/board.ts";
import { preference } from "../../ui/storage.ts";
import { boardOf, type WordsSession, type WordsTable } from "./table.ts";

const MOST_KEPT = 200;

/** Paths, since the board is hidden again while a device is passed on. */
const kept = preference<{ table: string; seat: number; path: Path }[]>("words-late", []);

function isRoundOver({ state, now }: WordsTable, seat: number): boolean {
  const isOutOfTime = state.seat === seat && state.endsAt !== null && now >= state.endsAt;
  return isOutOfTime || state.players[seat]?.progress === "done";
}

/** Notes each word that is answered once its round is over, including one that was made before a reload. */
export function useLateWords(session: WordsSession): void {
  useLayoutEffect(() => {
    let before = session.pending.peek();
    return session.pending.subscribe((pending) => {
      const table = session.table.peek();
      const late = before.flatMap(({ id, move, seat = -1 }) =>
        move.type === "word" && !pending.some((one) => one.id === id) && isRoundOver(table, seat)
          ? { table: table.id, seat, path: move.path }
          : [],
      );
      before = pending;
      if (late.length > 0) kept.value = [...kept.peek(), ...late].slice(-MOST_KEPT);
    });
  }, []);
}

/** For the review. A word that was taken, and only its answer was late, is left out. */
export function lateWords({ id, you, state }: WordsTable): string[] {
  const words = kept.value.flatMap(({ table, seat, path }) => {
    if (table !== id || !you.includes(seat)) return [];
    const word = spell(boardOf(state), path);
    const taken = state.players[seat]?.words ?? [];
    return taken.some((found) => found.word === word) || state.struck.includes(word) ? [] : word;
  });
  return [...new Set(words)];
}
