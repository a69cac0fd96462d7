// What has happened at a table that each of its players has yet to see.

import type { Draft } from "../draft.ts";
import type { Person, Stored } from "../record.ts";
import { isInChat } from "../seating/listed.ts";

export const unseenBy = (person: Person | undefined) => ({
  unseen: person?.unseen === true,
  unread: person?.unread ?? 0,
});

/** Counts what a change has said, and marks an ending, for everyone but the player who caused it. */
export function markUnseen(draft: Draft, before: Stored, isLooking: (playerId: string) => boolean): void {
  const { people, rematchBy, rematchDeclined = [] } = draft.record;
  const hasEnded = draft.finished && before.record.finishedAt === null;
  // Once there is a rematch, a message is counted there.
  const said = rematchBy === null || rematchDeclined.length > 0 ? draft.said.length : 0;
  if (!hasEnded && said === 0) return;
  const mark = (person: Person): Person =>
    person.playerId === null || person.playerId === draft.askedBy
      ? person
      : {
          ...person,
          ...(hasEnded && { unseen: true }),
          ...(said > 0 &&
            isInChat(draft, person) &&
            !isLooking(person.playerId) && { unread: (person.unread ?? 0) + said }),
        };
  draft.record = { ...draft.record, people: people.map(mark) };
}
