// A table can be listed for anyone or for one club. Strangers who meet that way choose whether to chat.
import { languageOf } from "#games/contract/presets.ts";
import { HOST } from "#games/contract/seats.ts";
import type { NewListing } from "../../../lobby/listings.ts";
import { descriptorOf, gameOf, type Person, type Stored } from "../record.ts";
import { stillPlaying } from "../turn.ts";
import { freeSeats } from "./reservations.ts";

/** Null unless it is listed, and has a seat that could be taken now and a host to play. */
export function listingNow(table: Stored): NewListing | null {
  const { listed, people, state, finishedAt, removed } = table.record;
  const hostId = people[HOST]?.playerId;
  if (!listed || !hostId || removed || finishedAt !== null || !stillPlaying(table).includes(HOST))
    return null;
  const [seat] = freeSeats(table);
  if (seat === undefined || gameOf(table).veto?.(state, { type: "joined", seat, holder: people.length }))
    return null;
  const language = languageOf(descriptorOf(table), table.origin.options);
  return { ...listed, game: table.origin.game, hostId, ...(language !== "en" && { language }) };
}

export const isInChat = ({ record }: Stored, person: Person | undefined): boolean =>
  !record.amongStrangers || person?.chatOn === true;
