import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { diceOf, findPath } from "#games/words/board.ts";
import { COUNTDOWN_MS } from "#games/words/round/party.ts";
import { applyPatch } from "#lib/patch.ts";
import { resources } from "../games/resources.ts";
import { newPlayer, openSocket } from "../program/client.ts";
import { Server } from "../support/server.ts";
import type { Report } from "./report.ts";

export const description =
  "The tenth round of a Words party of 32, against one of 2: time to an answer, and messages";
export const long = false;

const OPTIONS = { pace: "live", rounds: 10, uniqueBonus: true, seconds: 180 };
const EVERY_MS = 2000;
const WORDS_EACH = 15;
/** Parties of two that play side by side, so that there are enough answers for a 95th percentile. */
const PAIRS = 6;

const move = (player, id, chosen) =>
  player.post(`/tables/${id}/moves`, { id: crypto.randomUUID(), move: chosen });

function pathsOn({ state }) {
  const board = state.board.map(diceOf).join("");
  return resources.dictionary.solve(board, 3).common.map((word) => findPath(board, word));
}

/** Everyone finds a word in each of nine rounds. Gives the tenth, not yet begun. */
async function ninthIsOver(url: string, count: number) {
  const players = await Promise.all(
    Array.from({ length: count }, (_, i) => newPlayer(url, `Player ${i + 1}`)),
  );
  const [host, ...guests] = players;
  const seats = players.map((_, seat) => ({ kind: seat === 0 ? "me" : "open" }));
  let { id } = await host.post("/tables", { game: "words", options: OPTIONS, seats });
  for (const guest of guests) await guest.post(`/tables/${id}/join`);
  for (let round = 1; round < OPTIONS.rounds; round++) {
    const paths = pathsOn(await move(host, id, { type: "start" }));
    await sleep(COUNTDOWN_MS);
    await Promise.all(players.map((player, seat) => move(player, id, { type: "word", path: paths[seat] })));
    await move(host, id, { type: "close" });
    ({ id } = await host.post(`/tables/${id}/rematch`));
  }
  return { id, players };
}

/** A socket as the page opens it. */
async function sit(player, id: string) {
  const seat = { sizes: [], table: null, answered: () => {}, socket: null };
  function onmessage({ data }) {
    const { table, patch, ack, error } = JSON.parse(data);
    assert(!error, error?.message);
    if (ack) seat.answered();
    seat.sizes.push(Buffer.byteLength(data));
    seat.table = table ?? applyPatch(seat.table, patch);
  }
  seat.socket = await openSocket(player, id, { query: "?brief=true&patches=true", onmessage });
  return seat;
}

/** `lag` is the share of the interval by which this party's first word is held back. */
async function playTenth({ id, players }, lag = 0) {
  const seats = [];
  for (const player of players) seats.push(await sit(player, id));
  const paths = pathsOn(await move(players[0], id, { type: "start" }));
  const began = performance.now() + COUNTDOWN_MS;
  const times: number[] = [];
  await Promise.all(
    seats.map(async (seat, i) => {
      for (let n = 0; n < WORDS_EACH; n++) {
        await sleep(began + (n + (i + lag) / seats.length) * EVERY_MS - performance.now());
        const sent = performance.now();
        await new Promise((answered) => {
          seat.answered = answered;
          seat.socket.send(
            JSON.stringify({
              type: "move",
              id: `${n}`,
              move: { type: "word", path: paths[(i + n) % paths.length] },
            }),
          );
        });
        times.push(performance.now() - sent);
      }
    }),
  );
  await sleep(EVERY_MS);
  const { party, players: counts } = seats[0].table.state;
  assert(party.round === 10 && counts.every(({ count }) => count === WORDS_EACH), "A count has not arrived.");
  const [first, inPlay] = [seats.map(({ sizes }) => sizes[0]), seats.flatMap(({ sizes }) => sizes.slice(1))];
  await move(players[0], id, { type: "close" });
  await sleep(EVERY_MS);
  for (const { socket } of seats) socket.close();
  return {
    times,
    first: Math.max(...first),
    inPlay: Math.max(...inPlay),
    largest: Math.max(...seats[0].sizes),
  };
}

const percentile95 = (times: number[]) => times.toSorted((a, b) => a - b)[Math.floor(0.95 * times.length)];

export async function run(report: Report): Promise<void> {
  const server = await Server.start();
  try {
    const [crowd, ...pairs] = await Promise.all(
      [32, ...Array(PAIRS).fill(2)].map((count) => ninthIsOver(server.url, count)),
    );
    const small = await Promise.all(pairs.map((pair, i) => playTenth(pair, i / PAIRS)));
    const large = await playTenth(crowd);
    const [few, many] = [small.flatMap(({ times }) => times), large.times].map(percentile95);
    report({ label: "95th percentile to an answer: 2 players", value: few, unit: "ms" });
    report({ label: "32 players", value: many, unit: "ms" });
    report({ label: "32 against 2", value: many / few, unit: "times", target: { atMost: 3 } });
    report({
      label: "32 players: the largest message in play",
      value: large.inPlay / 1000,
      unit: "KB",
      target: { atMost: 4 },
    });
    report({ label: "the whole table, sent on connecting", value: large.first / 1000, unit: "KB" });
    report({ label: "the result, with everyone's words", value: large.largest / 1000, unit: "KB" });
  } finally {
    await server.stop();
  }
}
