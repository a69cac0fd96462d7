import type { ResignCause } from "#games/contract/seats.ts";
import type { Account } from "../../players/players.ts";
import type { Draft } from "../model/draft.ts";
import { NOBODY, type Person, seatsOf } from "../model/record.ts";
import { isContested } from "../model/seating/contest.ts";
import { release, reservationFor } from "../model/seating/reservations.ts";
import { lastHolderOf, takeBack } from "./claims.ts";
import { resignSeats } from "./seating.ts";

/** Drops the player's claim or invitation, and resigns their seats. A contested seat goes back to its last holder instead. */
function withdraw(draft: Draft, playerId: string, cause: ResignCause): void {
  const held = seatsOf(draft, playerId);
  const last = lastHolderOf(draft, playerId);
  if (last && isContested(draft, held)) takeBack(draft, last);
  else resignSeats(draft, held, cause);
  const reservation = reservationFor(draft, playerId);
  if (reservation) release(draft, [reservation.seat], "gone");
  const others = draft.record.claims.filter((claim) => claim.playerId !== playerId);
  if (others.length < draft.record.claims.length) draft.amend({ claims: others });
}

/** Brings the table's copy of a player up to date. One who is banned resigns, and one who is gone also leaves no name. */
export function refreshPerson(draft: Draft, playerId: string, account: Account | null): void {
  if (!account || account.banned) withdraw(draft, playerId, account ? "banned" : "deleted");
  const { people, claims, labels, reserved } = draft.record;
  const entry = [...people, ...claims, ...(reserved ?? [])].find((person) => person.playerId === playerId);
  if (!entry || entry.name === account?.name) return;
  if (account) {
    const renamed = <T extends Person>(one: T): T => (one === entry ? { ...one, name: account.name } : one);
    draft.amend({
      people: people.map(renamed),
      claims: claims.map(renamed),
      reserved: reserved?.map(renamed),
    });
    return;
  }
  const held = seatsOf(draft, playerId);
  draft.amend({
    people: people.map((person) => (person === entry ? NOBODY : person)),
    labels: Object.fromEntries(Object.entries(labels).filter(([seat]) => !held.includes(Number(seat)))),
  });
}
