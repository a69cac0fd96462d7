import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { client, newPlayer, until } from "../program/client.ts";
import { seatTwo } from "../program/moves.ts";
import { Server } from "../support/server.ts";
import { median, timed } from "./measure.ts";
import { wrappedBuild } from "./rigs/wrapped.ts";

export const description =
  "The rows that clubs and the lobby cost, and a club's page after ten times the games";
export const long = false;

const MEMBERS = 30;
const GAMES = 30;
const GAMES_OF = ["spheres", "pool", "words", "hopper"];
/** Longer than a table waits before its last delivery. */
const SETTLE_MS = 2500;

async function countRows(url, work) {
  await sleep(SETTLE_MS);
  await client(url).get("/rows");
  await work();
  return client(url).get("/rows");
}

async function newPlayers(url, count) {
  const players = [];
  while (players.length < count) players.push(await newPlayer(url));
  return players;
}

async function clubOf([owner, ...others]) {
  const club = await owner.post("/clubs", { name: "The Oaks" });
  for (const player of others) await player.post("/clubs/join", { invite: club.invite });
  return club;
}

/** A frame in which each has had a shot. It gives the way to end it. */
async function startGame(pair) {
  const id = await seatTwo(pair, { game: "pool", options: { first: 0 } });
  const move = { type: "shot", angle: 0, power: 5 };
  for (const player of pair) await player.post(`/tables/${id}/moves`, { id: "1", move });
  return () => pair[1].post(`/tables/${id}/resign`);
}

/** No two people meet twice, so every game counts. */
async function playGames(members, club, count) {
  const pairs = members.flatMap((one, i) => members.slice(0, i).map((other) => [one, other]));
  for (const pair of pairs.slice(0, count)) await (await startGame(pair))();
  const played = async () =>
    (await members[0].get(`/clubs/${club.id}/standings?period=all`)).entries.reduce(
      (sum, { played }) => sum + played,
      0,
    );
  await until(async () => (await played()) === 2 * count, "the standings");
}

async function measurePages(url, report) {
  const readers = [];
  for (const count of [GAMES, 10 * GAMES]) {
    const members = await newPlayers(url, MEMBERS);
    const club = await clubOf(members);
    await playGames(members, club, count);
    const read = (part) => members[0].get(`/clubs/${club.id}/${part}`);
    for (const part of ["page", "standings"]) {
      const value = (await countRows(url, () => read(part))).read / MEMBERS;
      const label = `Read for each of ${MEMBERS} members: ${part}, after ${count} games`;
      report({ label, value, unit: "rows", target: { atMost: 5 } });
    }
    readers.push(read);
  }
  for (const part of ["page", "standings"]) {
    const times = readers.map(() => []);
    for (let n = 0; n < 200; n++) {
      for (const [i, read] of readers.entries()) times[i].push(await timed(() => read(part)));
    }
    const [few, many] = times.map(median);
    report({ label: `After ${GAMES} games: ${part}`, value: few, unit: "ms" });
    const target = { atMost: 1.1 };
    report({ label: "After ten times as many, against that", value: many / few, unit: "times", target });
  }
}

async function measureWrites(url, report) {
  const CLUBS = 5;
  const written = [];
  for (const clubs of [0, CLUBS]) {
    const pair = await newPlayers(url, 2);
    for (let n = 0; n < clubs; n++) await clubOf(pair);
    const finish = await startGame(pair);
    written.push((await countRows(url, () => finish().then(() => sleep(SETTLE_MS)))).written);
  }
  report({ label: "Written as a game ends, with no club", value: written[0], unit: "rows" });
  const value = (written[1] - written[0]) / (2 * CLUBS);
  report({ label: "More for each member and each shared club", value, unit: "rows", target: { atMost: 2 } });
}

async function measureLobby(url, report) {
  const [reader, ...hosts] = await newPlayers(url, 31);
  for (const host of hosts) {
    for (const game of GAMES_OF) {
      const seats = game === "spheres" ? undefined : [{ kind: "me" }, { kind: "open" }];
      await host.post("/tables", { game, seats, listed: true });
    }
  }
  const { read } = await countRows(url, async () => {
    if ((await reader.get("/lobby")).tables.length !== 40) throw new Error("The lobby is wrong.");
  });
  report({
    label: "Read for the lobby, with 120 tables listed",
    value: read,
    unit: "rows",
    target: { atMost: 200 },
  });
  const home = await countRows(url, () => reader.get("/home"));
  report({ label: "Read for Home, with that lobby", value: home.read, unit: "rows" });
}

export async function run(report) {
  const build = await wrappedBuild(new URL("rigs/d1-rows-worker.js", import.meta.url));
  const server = await Server.start({ env: { PARLOUR_BUILD: build } });
  try {
    for (const measure of [measureWrites, measureLobby, measurePages]) await measure(server.url, report);
  } finally {
    await server.stop();
    rmSync(build, { recursive: true });
  }
}
