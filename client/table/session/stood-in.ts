import type { Numbered } from "#api";
import type { TableSession } from "./table-session.ts";

const LONGEST = 60;

/**
 * A session starts after the last move in the player's seat. If the computer has been playing that seat, this puts
 * the earlier moves in the backlog too: all since the player's own last move, or since entry `seen` if that is later.
 */
export async function addStandInMoves(session: TableSession, seen: number): Promise<void> {
  const { you, logged } = session.table.peek();
  const log = await session.log(Math.max(seen, logged - LONGEST));
  const isOwnMove = (entry: Numbered) => "move" in entry && you.includes(entry.seat);
  const handedOver = log.findLastIndex(
    (entry) => "event" in entry && "seat" in entry.event && you.includes(entry.event.seat),
  );
  const missed = log.slice(log.findLastIndex((entry, i) => i < handedOver && isOwnMove(entry)) + 1);
  const backlog = session.backlog.peek();
  session.backlog.value = [...missed.filter(({ n }) => n < (backlog[0]?.n ?? logged + 1)), ...backlog];
}
