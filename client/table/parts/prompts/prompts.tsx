import { me } from "../../../player/me.ts";
import { deferred } from "../../../ui/deferred.tsx";
import { activeSeats, hasLeft, isSolo, seatToMove } from "../../seats.ts";
import { canJoin, isShowing } from "../../status.ts";
import { hasBorrowedName } from "../claims.ts";
import type { TableProps } from "../props.ts";

const QUIET = { quiet: true };
const ClaimPrompt = deferred(() => import("./claim-prompt.tsx"), QUIET);
const LostClaimPrompt = deferred(() => import("./lost-claim-prompt.tsx"), QUIET);
const LatePrompt = deferred(() => import("./late-prompt.tsx"), QUIET);
const DeparturePrompt = deferred(() => import("./departure-prompt.tsx"), QUIET);
const MatchPrompt = deferred(() => import("./match-prompt.tsx"), QUIET);
const GuideOffer = deferred(() => import("../../guide/offer.tsx"), QUIET);
const Offer = deferred(() => import("./offer.tsx"), QUIET);

/** Before the player's first move, the guide. After it, one offer a visit, while they have nothing else to do. */
function Offers({ session, ui }: TableProps) {
  const table = session.table.value;
  const waiting = seatToMove(table) === undefined && !isShowing(session);
  const hasMoved = table.moved.some((seat) => table.you.includes(seat));
  const isArriving = canJoin(table) || (table.you.length > 0 && !hasMoved && !isSolo(table));
  if (isArriving && ui.loadGuide) return <GuideOffer descriptor={session.descriptor} />;
  return hasMoved && me.value && !isSolo(table) && !hasLeft(table) ? (
    <Offer
      takesTurns={session.descriptor.takesTurns(table.options)}
      waiting={waiting && !table.waitingOn.some((seat) => table.seats[seat]?.kind === "bot")}
    />
  ) : null;
}

/** The one thing, if any, that the table needs the viewer to decide or to know. */
export function Prompts({ session, ui }: TableProps) {
  const table = session.table.value;
  const own = table.claims.find(({ playerId }) => playerId === me.value?.id);
  if (!own && table.you.length === 0 && (table.lostClaim || hasBorrowedName(table)))
    return <LostClaimPrompt session={session} />;
  if (table.result && !own) return null;
  // Nothing is laid over a round or a run that is under way.
  const seat = seatToMove(table);
  if (!session.descriptor.takesTurns(table.options) && table.moved.includes(seat ?? -1)) return null;
  const claim = own ?? table.claims[0];
  if (claim) return <ClaimPrompt session={session} claim={claim} />;
  if (table.late !== null && !table.you.includes(table.late) && activeSeats(table).length > 0)
    return <LatePrompt session={session} seat={table.late} />;
  const offers = <Offers session={session} ui={ui} />;
  if (table.context?.tournament) return <MatchPrompt session={session}>{offers}</MatchPrompt>;
  return table.departures.some(Boolean) ? (
    <DeparturePrompt session={session}>{offers}</DeparturePrompt>
  ) : (
    offers
  );
}
