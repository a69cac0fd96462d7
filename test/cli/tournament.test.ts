import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { HOUR } from "#lib/time.ts";
import { everyPage, newPlayer, until } from "../program/client.ts";
import { serverWithClock } from "../support/clock.ts";

const PLAYERS = 33;
const SHOT = { type: "shot", angle: 0, power: 20 };

test("a knockout of 33 makes each match once and loses none, through kills, repeats, late results and no-shows", {
  timeout: 300_000,
}, async () => {
  const { server, travel, stop } = await serverWithClock();
  onTestFinished(stop);
  const organiser = await newPlayer(server.url);
  const request = { name: "Cup", game: "pool", format: "knockout", roundHours: 1 };
  const path = `/tournaments/${(await organiser.post("/tournaments", request)).id}`;
  const people = new Map();
  for (let i = 0; i < PLAYERS; i++) {
    const player = await newPlayer(server.url, `Player ${i}`);
    await player.post(`${path}/join`);
    people.set(player.id, player);
  }
  /** Every request is sent again until it is answered, so work that a kill cuts off is repeated. */
  const killDuring = (work, afterMs) => Promise.all([work, sleep(afterMs).then(() => server.restart())]);
  const expected = new Map();
  const resign = ({ players, tableId }) => {
    expected.set(tableId, { winner: players[1], decided: "resignation" });
    return Promise.all([1, 2].map(() => people.get(players[0]).post(`/tables/${tableId}/resign`)));
  };

  await killDuring(organiser.post(`${path}/start`), 150);
  for (let round = 0; round < 6; round++) {
    const { matches } = await until(
      async () => {
        const cup = await organiser.get(path);
        return (
          cup.round === round &&
          cup.rounds[round].matches.every(({ tableId }) => tableId) &&
          cup.rounds[round]
        );
      },
      `round ${round}`,
      90_000,
    );
    const hasNoShows = round === 1 || round === 3;
    const [absent, halfPlayed, settled] = hasNoShows ? matches.splice(0, 3) : [];
    const results = Promise.all(matches.map(resign));
    await (round === 1 || round === 2 ? killDuring(results, 120) : results);
    if (!hasNoShows) continue;

    expected.set(absent.tableId, { winner: absent.players[1], decided: "time" });
    await people
      .get(halfPlayed.players[0])
      .post(`/tables/${halfPlayed.tableId}/moves`, { id: "shot", move: SHOT });
    expected.set(halfPlayed.tableId, { winner: halfPlayed.players[0], decided: "time" });
    await organiser.post(`${path}/settle`, { round, slot: settled.slot, winner: settled.players[0] });
    expected.set(settled.tableId, { winner: settled.players[0], decided: "settled" });
    await travel(HOUR);
    await organiser.get(path);
    for (const { tableId } of [absent, halfPlayed, settled]) {
      const late = await people
        .get(expected.get(tableId).winner)
        .send("POST", `/tables/${tableId}/resign`, {});
      expect(late.status).toBe(409);
    }
  }

  const finished = async () => ((cup) => cup.status === "finished" && cup)(await organiser.get(path));
  const cup = await until(finished, "the end", 90_000);
  const matches = cup.rounds.flatMap((round) => round.matches);
  expect(matches).toHaveLength(PLAYERS - 1);
  expect(new Map(matches.map(({ tableId, winner, decided }) => [tableId, { winner, decided }]))).toEqual(
    expected,
  );
  expect(cup.standings.filter(({ rank }) => rank === 1)).toMatchObject([
    { player: { id: matches.at(-1).winner } },
  ]);
  for (const player of people.values()) {
    const own = matches.filter(({ players }) => players.includes(player.id)).map(({ tableId }) => tableId);
    const inbox = await everyPage(player, "/me/tables", "tables");
    expect(inbox.map(({ id }) => id).sort()).toEqual(own.sort());
  }
});
