import { RotateCcw } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import { findRung, isOutrightWin } from "#games/contract/ladder.ts";
import type { SeatRequest } from "#games/contract/seats.ts";
import { t } from "#i18n/macro.ts";
import { useAction } from "../../net/use-action.ts";
import { characterName, faceOf, withBotsAt } from "../../table/characters.ts";
import { describeEnding } from "../../table/endings.ts";
import type { LoadedGame } from "../../table/game.ts";
import { hasReview, ReviewLink } from "../../table/review/review-link.tsx";
import { nameOf, seatRequests } from "../../table/seats.ts";
import type { Session } from "../../table/session/session.ts";
import { useGuard } from "../../ui/input/guard.ts";
import { createGame } from "./games.ts";

/** The level above the one that has just been beaten, if there is one. */
function nextLevel({ table, descriptor }: Session): number | undefined {
  const { seats, result, options } = table.value;
  const rung = findRung(descriptor, seats);
  if (!rung || !isOutrightWin(result?.places, rung.seat)) return undefined;
  return rung.level < descriptor.seating(options).botLevels ? rung.level + 1 : undefined;
}

export function AfterGame({ session, ...loaded }: LoadedGame & { session: Session }) {
  const table = session.table.value;
  const { path, route } = useLocation();
  const { busy, run } = useAction();
  const ending = describeEnding(table);
  const level = nextLevel(session);
  const name = characterName(level ?? 0);
  // A seat that is shown by its colour or number has no name to pass on.
  const seats = seatRequests(table).map((seat, i) => {
    const name = nameOf(table.seats[i]);
    return seat.kind === "me" && name !== loaded.ui.seatName(i, table.options) ? { ...seat, name } : seat;
  });
  const begin = (next: SeatRequest[]) =>
    run(async () => route(await createGame(loaded, table.options, next), true));
  return (
    <div class="dock" {...useGuard()}>
      {ending && <p class="soft">{ending}</p>}
      {level ? (
        <button
          type="button"
          class="button primary"
          disabled={busy}
          onClick={() => begin(withBotsAt(level, seats))}
        >
          <img src={faceOf(level)} alt="" width="32" height="32" /> {t`Play ${name} next`}
        </button>
      ) : (
        <button type="button" class="button primary" disabled={busy} onClick={() => begin(seats)}>
          <RotateCcw /> {t`Play again`}
        </button>
      )}
      {hasReview(loaded.ui, table) && <ReviewLink from={path} />}
    </div>
  );
}
