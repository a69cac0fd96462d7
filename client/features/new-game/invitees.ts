import type { OwnClub, Player } from "#api";
import { api } from "../../net/api.ts";

/** Those to whom a player can offer a seat. */
export interface Invitees {
  people: Player[];
  clubs: OwnClub[];
  /** The player that the link named. */
  rival?: Player & { invitable: boolean };
}

export const NO_INVITEES: Invitees = { people: [], clubs: [] };

export async function loadInvitees(rivalId: string | undefined): Promise<Invitees> {
  const [known, profile] = await Promise.all([
    // The form works without them, by link.
    api("GET /me/people").catch(() => NO_INVITEES),
    rivalId ? api("GET /players/:id", { param: { id: rivalId } }) : null,
  ]);
  if (!profile) return known;
  const { player, invitable } = profile;
  const others = known.people.filter(({ id }) => id !== player.id);
  return { ...known, people: invitable ? [player, ...others] : others, rival: { ...player, invitable } };
}
