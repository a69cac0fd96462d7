import { describeEnding } from "../../table/endings.ts";
import { Placement } from "../../table/parts/dock/placement.tsx";
import { Invite } from "../../table/parts/invite.tsx";
import { openSeats } from "../../table/seats.ts";
import { NextRound } from "./party/next-round.tsx";
import { hasMoreRounds } from "./party/party.ts";
import type { WordsSession } from "./table.ts";

/** In play there is nothing to press but dice. A score is posted as its round ends, before the others have played. */
export function dock(session: WordsSession) {
  const table = session.table.value;
  const { phase, closed } = table.state;
  if (phase === "playing") return null;
  if (table.result && hasMoreRounds(table)) return <NextRound table={table} />;
  if (phase !== "review" || table.result || table.invited?.length) return undefined;
  const mayInvite = !closed && table.options.pace === "async" && openSeats(table).length > 0;
  return (
    <>
      <Placement session={session} lead={describeEnding(table)} />
      {mayInvite && <Invite session={session} main />}
    </>
  );
}
