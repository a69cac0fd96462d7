import type { TableView } from "#api";
import { me } from "../../player/me.ts";
import { recall, remember } from "../../ui/storage.ts";
import { playerIdOf, seatsWhere } from "../seats.ts";

/** Each person's first seat, if the viewer could ask for one: there must be someone else to agree. */
export function claimableSeats(table: TableView): number[] {
  const people = table.seats.map(playerIdOf);
  const firsts = seatsWhere(
    table,
    (seat, i) => !!people[i] && people.indexOf(people[i]) === i && !("resigned" in seat),
  );
  const isOpenToClaims = !table.result && !table.barred && table.context?.kind !== "match";
  return isOpenToClaims && table.you.length === 0 && table.claims.length === 0 && firsts.length > 1
    ? firsts
    : [];
}

/** A new player who claims a seat takes its name. This keeps which, so that it can be changed if the claim was wrong. */
export const noteBorrowedName = ({ id }: TableView, name: string | null): void =>
  remember(`borrowed-name:${id}:${me.value?.id}`, name);

export const hasBorrowedName = ({ id }: TableView): boolean =>
  !!me.value && recall(`borrowed-name:${id}:${me.value.id}`, "") === me.value.name;
