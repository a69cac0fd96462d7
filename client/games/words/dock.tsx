import { t } from "#i18n/macro.ts";
import { RematchButton } from "../../table/parts/after-game.tsx";
import { Invite } from "../../table/parts/invite.tsx";
import { Placement } from "../../table/parts/placement.tsx";
import { openSeats, otherPeople } from "../../table/seats.ts";
import { ConfirmButton } from "../../ui/confirm.tsx";
import { command, type WordsSession } from "./table.ts";

/** In play there is nothing to press but dice. After a round, the table may stay open for friends still to come. */
export function dock(session: WordsSession) {
  const table = session.table.value;
  const { phase, everyonePlayed, closed } = table.state;
  if (phase === "playing") return null;
  if (phase !== "review" || table.result) return undefined;
  const mayClose = everyonePlayed && table.closable;
  const mayRematch = mayClose && otherPeople(table).length > 0;
  const mayInvite = !closed && table.options.pace === "async" && openSeats(table).length > 0;
  return (
    <>
      <Placement session={session} />
      {mayRematch && <RematchButton session={session} />}
      {mayInvite && !mayRematch && <Invite session={session} main />}
      {mayClose && (
        <ConfirmButton
          class="button"
          label={t`Close the table`}
          question={t`Close the table?`}
          verb={t`Close now`}
          warning={t`The scores will be final, and nobody else will be able to play this board here.`}
          onConfirm={() => command(session, "close")}
        />
      )}
    </>
  );
}
