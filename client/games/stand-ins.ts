// Telling a person's moves from those that the computer made in their seat, in a game that is taken in turns.
import type { SeatEvent, SeatInfo } from "#games/contract/seats.ts";
import { isolate } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { nameOf } from "../table/seats.ts";
import type { Session } from "../table/session/session.ts";

/** The characters that the narrowest status line has for whoever is playing. */
const ROOM_FOR_NAME = 20;

export const isStandIn = (seat: SeatInfo | undefined): boolean =>
  seat?.kind === "bot" && seat.holder !== undefined;

export function standInName(person: string): string {
  const name = isolate(person);
  return t`Computer (${name})`;
}

/** Who had each seat at a moment in the log. That is by default the moment on screen, which lags the table. */
export class StandIns {
  readonly #session: Pick<Session, "table" | "backlog">;
  /** Every change of seat that has passed through the backlog, by its place in the log. */
  readonly #changes = new Map<number, SeatEvent>();

  constructor(session: Pick<Session, "table" | "backlog">) {
    this.#session = session;
  }

  /** Whether the computer had a person's seat just before entry `n`. */
  has(seat: number, n = this.#session.backlog.value[0]?.n ?? Number.POSITIVE_INFINITY): boolean {
    const { table, backlog } = this.#session;
    for (const entry of backlog.value)
      if ("event" in entry && "seat" in entry.event) this.#changes.set(entry.n, entry.event);
    const info = table.value.seats[seat];
    if (!info || info.kind === "open" || info.playerId === undefined) return false;
    const changes = [...this.#changes].filter(([, event]) => event.seat === seat);
    const next = changes.find(([at]) => at >= n)?.[1];
    const last = changes.findLast(([at]) => at < n)?.[1];
    if (!next) return info.kind === "bot";
    if (last) return last.type === "bot" || last.type === "resigned";
    return (next.type === "joined" || next.type === "opened") && this.#hasMoved(seat, n);
  }

  /** The person's name, or the computer's while it stood in for them. */
  nameOf(seat: number, n?: number): string {
    const name = nameOf(this.#session.table.value.seats[seat]);
    return this.has(seat, n) ? standInName(name) : name;
  }

  /** The status line while a seat's move is on screen. Someone who has since left is not said to be playing. */
  describePlaying(seat: number, mover: string): string {
    const name = this.has(seat) && mover.length > ROOM_FOR_NAME ? t`Computer` : isolate(mover);
    const hasLeft = this.#session.table.value.departures[seat] && !this.has(seat);
    return hasLeft ? t`Showing what you missed` : t`${name} is playing`;
  }

  /** A seat that is about to be joined or opened was either open or the computer's, and an open one makes no move. */
  #hasMoved(seat: number, n: number): boolean {
    const own = this.#session.backlog.value.find((entry) => entry.n >= n && seatOf(entry) === seat);
    return own !== undefined && "move" in own;
  }
}

const seatOf = (entry: Session["backlog"]["value"][number]) =>
  "move" in entry ? entry.seat : "seat" in entry.event ? entry.event.seat : undefined;
