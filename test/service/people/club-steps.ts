import { newPlayer, okay } from "../client.ts";

/** A club of new players with these names. The first owns it. */
export async function clubOf(...names) {
  const people = [];
  for (const name of names) people.push(await newPlayer(name));
  const club = await okay(people[0].post("/clubs", { name: "The Oaks" }));
  for (const person of people.slice(1)) await okay(person.post("/clubs/join", { invite: club.invite }));
  return { club, people, path: `/clubs/${club.id}` };
}

/** As in "Ann 3/1/1": points, played and won. */
export const lines = (entries) =>
  entries.map(
    ({ rank, player, points, played, won }) => `${rank}. ${player.name} ${points}/${played}/${won}`,
  );

/** An answer's status and exact reason, such as "404 club.no-club". */
export const why = async (pending) => {
  const { status, body } = await pending;
  return `${status} ${body?.error?.reason}`;
};
