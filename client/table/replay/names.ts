import type { Replay } from "#games/contract/replay.ts";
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
