import { describeEnding } from "../../table/endings.ts";
import { Placement } from "../../table/parts/dock/placement.tsx";
import { Invite } from "../../table/parts/invite.tsx";
import { openSeats } from "../../table/seats.ts";
import type { HopperSession } from "./play/live-run.ts";

/** A score is posted as its run ends, before the others have played. */
export default function AfterRun({ session }: { session: HopperSession }) {
  const table = session.table.value;
  return (
    <>
      <Placement session={session} lead={describeEnding(table)} />
      {openSeats(table).length > 0 && !table.state.closed && <Invite session={session} main />}
    </>
  );
}
