import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { client, newPlayer, until } from "../program/client.ts";
import { Server } from "../support/server.ts";
import { wrappedBuild } from "./rigs/wrapped.ts";

export const description =
  "What a knockout of 32 costs, and the calls that starting one of 128 makes at once";
export const long = false;

const FREE_CALLS = 50;
/** A table checks on its last delivery a minute later, which is part of its cost. */
const UNTIL_QUIET_MS = 65_000;

async function newPlayers(server, count) {
  const people = [];
  for (let i = 0; i < count; i++) people.push(await newPlayer(server.url, `Player ${i}`));
  return people;
}

async function entered(people) {
  const { id } = await people[0].post("/tournaments", { name: "Cup", game: "pool", format: "knockout" });
  for (const player of people) await player.post(`/tournaments/${id}/join`);
  return id;
}

/** The players follow it on one socket, so that waiting for a round costs no requests. */
function follow(server, id) {
  const socket = new WebSocket(`${server.url.replace("http", "ws")}/api/tournaments/${id}/socket`);
  let latest:
    | { rounds: { matches: { tableId: string | null; players: string[] }[] }[]; status: string }
    | undefined;
  socket.onmessage = ({ data }) => (latest = JSON.parse(data).tournament);
  const isMade = (round) =>
    latest?.rounds[round]?.matches.every(({ tableId }) => tableId) && latest.rounds[round].matches;
  return {
    round: (round) => until(() => isMade(round), `round ${round}`, 120_000),
    end: () => until(() => latest?.status === "finished", "the end"),
    close: () => socket.close(),
  };
}

async function knockoutOf32(server, report) {
  const meter = client(server.url);
  const counts = async () => ({
    written: await meter.get("/written"),
    requests: await meter.get("/requests"),
  });
  const people = await newPlayers(server, 32);
  const before = await counts();
  const id = await entered(people);
  const cup = follow(server, id);
  await people[0].post(`/tournaments/${id}/start`);
  for (let round = 0; round < 5; round++)
    for (const { tableId, players } of await cup.round(round))
      await people.find((player) => player.id === players[0]).post(`/tables/${tableId}/resign`);
  await cup.end();
  cup.close();
  await sleep(UNTIL_QUIET_MS);
  const after = await counts();
  for (const [label, kind, where] of [
    ["A knockout of 32, without its shots: Worker requests", "requests", "worker"],
    ["Durable Object requests, with alarms", "requests", "objects"],
    ["Rows written in Durable Objects", "written", "objects"],
    ["Rows written in D1", "written", "d1"],
  ])
    report({
      label,
      value: after[kind][where] - before[kind][where],
      unit: kind === "written" ? "rows" : "requests",
    });
  const alarms = await Promise.all(
    [id, await entered(people.slice(0, 2))].map((one) => meter.get(`/alarm?id=${one}`)),
  );
  report({
    label: "Alarms set by a finished and an open tournament",
    value: alarms.filter(Boolean).length,
    unit: "alarms",
    target: { atMost: 0 },
  });
}

async function startOf128(server, report) {
  const people = await newPlayers(server, 128);
  const id = await entered(people);
  const cup = follow(server, id);
  await people[0].post(`/tournaments/${id}/start`);
  const { length } = await cup.round(0);
  cup.close();
  await sleep(1000);
  const { mostInStep } = await client(server.url).get("/requests");
  report({
    label: `Most calls and queries in one step, making ${length} tables`,
    value: mostInStep,
    unit: "calls",
    target: { atMost: FREE_CALLS },
  });
}

export async function run(report) {
  const build = await wrappedBuild(new URL("rigs/counting-worker.js", import.meta.url));
  const server = await Server.start({ env: { PARLOUR_BUILD: build } });
  try {
    for (const measure of [knockoutOf32, startOf128]) await measure(server, report);
  } finally {
    await server.stop();
    rmSync(build, { recursive: true, force: true });
  }
}
