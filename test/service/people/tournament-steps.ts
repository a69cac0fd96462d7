import { evictDurableObject, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { newPlayer, okay, stranger } from "../client.ts";

export const cupStub = (id) => env.TOURNAMENTS.getByName(id);
export const cupAlarm = (id) => runInDurableObject(cupStub(id), (_, { storage }) => storage.getAlarm());
export const evictCup = (id) => evictDurableObject(cupStub(id));

const NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"];

/** A tournament that so many new players have entered, run by one who has not. */
export async function cupOf(count, request = {}, organiser = undefined) {
  const olga = organiser ?? (await newPlayer("Olga"));
  const { id } = await okay(
    olga.post("/tournaments", { name: "Spring Cup", game: "pool", format: "knockout", ...request }),
  );
  const path = `/tournaments/${id}`;
  const people = [];
  for (let i = 0; i < count; i++) {
    people.push(await newPlayer(NAMES[i] ?? `Player ${i}`));
    await okay(people[i].post(`${path}/join`, {}));
  }
  /** The tournament once it has done what it owes. */
  async function settled(viewer = stranger) {
    await runDurableObjectAlarm(cupStub(id));
    return okay(viewer.get(path));
  }
  return { id, path, olga, people, settled, start: () => okay(olga.post(`${path}/start`, {})) };
}

export const underWay = (cup) =>
  cup.rounds.flatMap(({ matches }) => matches).filter(({ tableId, decided }) => tableId && !decided);

export const matchOf = (cup, player) => underWay(cup).find(({ players }) => players.includes(player.id));

/** Resigns, and has the table deliver its report. */
export async function concede(player, tableId) {
  await okay(player.post(`/tables/${tableId}/resign`, {}));
  await runDurableObjectAlarm(env.TABLES.getByName(tableId));
}

/** A shot that touches nothing, and so passes the turn. */
export const MISS = { type: "shot", angle: 0, power: 20 };
