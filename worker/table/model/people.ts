import { hasResigned, holders } from "#games/contract/seats.ts";
import type { Draft } from "./draft.ts";
import { NOBODY, type Stored } from "./record.ts";

/** Far more than could leave between two deliveries to D1. */
const DEPARTED_KEPT = 50;

/** Everyone whose name the table holds. */
export const knownPlayers = ({ record }: Stored): string[] =>
  [...record.people, ...record.claims, ...(record.reserved ?? [])]
    .map(({ playerId }) => playerId)
    .filter((playerId) => playerId !== null);

export const isBarred = ({ record }: Stored, playerId: string | null): boolean =>
  record.barred?.some((barred) => barred === playerId) ?? false;

/** Whoever a change has left with neither a seat nor a claim is forgotten, with all that they said. */
export function forgetLeavers(draft: Draft, before: Stored): void {
  const { people, claims, state, notices, departed } = draft.record;
  const seated = holders(state.seats);
  const playing = draft.finished ? [] : holders(state.seats.filter((seat) => !hasResigned(seat)));
  const remaining = people.map((person, holder) => (seated.includes(holder) ? person : NOBODY));
  const isLive = (claim: (typeof claims)[number]) =>
    seated.includes(claim.holder) &&
    !remaining.some(({ playerId }) => playerId === claim.playerId) &&
    (claim.displaced || playing.includes(claim.holder));
  draft.record = { ...draft.record, people: remaining, claims: claims.filter(isLive) };

  const known = knownPlayers(draft);
  const leavers = knownPlayers(before).filter((playerId) => !known.includes(playerId));
  if (leavers.length === 0) return;
  draft.silenced.push(...leavers);
  draft.record = {
    ...draft.record,
    notices: notices.filter(({ playerId }) => known.includes(playerId)),
    departed: [...departed, ...leavers].slice(-DEPARTED_KEPT),
  };
}

/** Marks those whom a change has brought to the table, so that their accounts are checked once D1 lists it. */
export function markNewcomers(draft: Draft, before: Stored): void {
  const known = knownPlayers(before);
  const newcomers = knownPlayers(draft).filter((playerId) => !known.includes(playerId));
  if (newcomers.length > 0)
    draft.record = { ...draft.record, unchecked: [...(draft.record.unchecked ?? []), ...newcomers] };
}
