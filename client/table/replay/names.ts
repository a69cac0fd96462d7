import type { Replay } from "#games/contract/replay.ts";
import { holderOf, type SeatInfo } from "#games/contract/seats.ts";
import { t } from "#i18n/macro.ts";
import { characterName } from "../characters.ts";

/** By seat, whoever had it last. A bot that played one person alone is a character, as it was at the table. */
export function namesInReplay({ seats }: Pick<Replay, "seats">): string[] {
  const isOneToOne = seats.length === 2 && seats.some(({ kind }) => kind === "player");
  return seats.map((seat) => {
    if (seat.nameReason === "game.computer")
      return isOneToOne && seat.kind === "bot" ? characterName(seat.level) : t`Computer`;
    return seat.nameReason ? t`Former player` : (seat.name ?? t`Open seat`);
  });
}

/** Someone with several seats is named once, and two people with one name are both named. */
export function peopleInReplay(replay: Pick<Replay, "seats">, lastSeats: readonly SeatInfo[]): string[] {
  const people = new Map<string, string>();
  namesInReplay(replay).forEach((name, seat) => {
    const first = replay.seats[seat];
    if (first?.kind !== "bot" && first?.name) people.set(`${holderOf(lastSeats[seat])} ${name}`, name);
  });
  return [...people.values()];
}
