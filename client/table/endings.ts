// How a game ended and what became of each seat, in the same words for every game, live and in a replay.
import type { Departure, Ending } from "#games/contract/snapshot.ts";
import { isolate } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";

interface Facts {
  ending: Ending | null;
  departures: (Departure | null)[];
  /** By seat. */
  names: string[];
  /** The viewer's seats. */
  you: number[];
}

function describeOwnDeparture(departure: Departure, name: string): string {
  if (departure === "resigned") return t`You resigned.`;
  if (departure === "late") return t`You ran out of time.`;
  return departure === "handed-over" ? t`The computer played for you.` : describeDeparture(departure, name);
}

function describeDeparture(departure: Departure, name: string): string {
  switch (departure) {
    case "resigned":
      return t`${name} resigned.`;
    case "late":
      return t`${name} ran out of time.`;
    case "handed-over":
      return t`The computer played for ${name}.`;
    case "banned":
      return t`${name} was removed by the operator.`;
    case "deleted":
      return t`A player deleted their account.`;
    case "removed":
      return t`The host removed a player.`;
    case "declined":
      return t`A player declined the rematch.`;
    case "absent":
      return t`The host went on without a player who had not come.`;
  }
}

/** A sentence for each thing that cut the game short or took someone out of it. Empty if it was simply played out. */
export function describeEnding({ ending, departures, names, you }: Facts): string {
  const nameAt = (seat: number) => isolate(names[seat] ?? "");
  // With several seats on one device, "you" would not say whose it was.
  const isYou = (seat: number) => you.length === 1 && you[0] === seat;
  const lines = departures.flatMap((departure, seat) =>
    departure ? (isYou(seat) ? describeOwnDeparture : describeDeparture)(departure, nameAt(seat)) : [],
  );
  if (ending?.reason === "closed") {
    const { seat } = ending;
    const name = nameAt(seat ?? -1);
    if (seat === undefined) lines.push(t`The table closed by itself.`);
    else lines.push(isYou(seat) ? t`You closed the table.` : t`${name} closed the table.`);
  }
  return [...new Set(lines)].join(" ");
}
