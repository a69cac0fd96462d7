// After a soak: whether the tables hold what they acknowledged, and everything else agrees with the tables.
import assert from "node:assert/strict";
import { replaySnapshots } from "#games/contract/replay.ts";
import { verifyReplay } from "#games/contract/verify.ts";
import { findListing } from "#games/list.ts";
import { everyPage } from "../program/client.ts";

export async function auditTable(anyone, { id, acknowledged }) {
  const [table, replay] = [await anyone.get(`/tables/${id}`), await anyone.get(`/tables/${id}/replay`)];
  const { game, addMessages } = findListing(table.game);
  const byPeople = replay.moves.filter(
    (entry) => "move" in entry && table.seats[entry.seat].kind === "player",
  );
  assert.deepEqual(
    byPeople.map(({ move }) => move),
    acknowledged,
    `the moves at ${id}`,
  );
  assert.deepEqual(verifyReplay(game, replay), { ok: true, value: undefined }, `the replay of ${id}`);
  const { state } = replaySnapshots(game, replay).value.at(-1);
  const view = game.view(state, { seats: [], now: table.now });
  const shown = { ...(addMessages?.(view) ?? view), ...game.history?.(replay.setup, state) };
  assert.deepEqual(JSON.parse(JSON.stringify(shown)), table.state, `the state of ${id}`);
  return { ...table, scores: replay.scores };
}

const seatOf = (table, player) => table.seats.findIndex(({ playerId }) => playerId === player.id);
const byId = (a, b) => a.id.localeCompare(b.id);

async function auditInbox(player, tables) {
  const brief = ({ id, status, result }) => ({ id, status, result });
  const inbox = await everyPage(player, "/me/tables", "tables");
  assert.deepEqual(inbox.map(brief).sort(byId), tables.map(brief).sort(byId), `the inbox of ${player.name}`);
}

async function auditBoards(anyone, tables) {
  for (const { id, unit } of (await anyone.get("/leaderboards")).boards) {
    if (unit === "rating") continue;
    const best = ["milliseconds", "shots"].includes(unit) ? Math.min : Math.max;
    const bests = {};
    for (const table of tables) {
      for (const { seat, value } of table.scores.filter(({ board }) => board === id)) {
        const { playerId } = table.seats[seat];
        bests[playerId] = best(value, bests[playerId] ?? value);
      }
    }
    const entries = await everyPage(anyone, `/leaderboards/${id}`, "entries");
    assert.deepEqual(
      Object.fromEntries(entries.map(({ player, value }) => [player.id, value])),
      bests,
      `the board ${id}`,
    );
  }
}

/** Each match is in the ledger or has a reason not to be, the ledger chains, and records add up. */
async function auditResults(player, tables) {
  const { ratings: ledger, opponents } = await player.get("/me/export");
  const matches = tables.filter(({ seats }) => seats.filter(({ playerId }) => playerId).length === 2);
  const rated = [];
  for (const { id } of matches.filter(({ game }) => game === "spheres" || game === "pool")) {
    const { pending, rating } = await player.get(`/tables/${id}/landing`);
    assert.equal(pending, false, `the result of ${id}`);
    if ("after" in rating) rated.push(id);
  }
  assert.deepEqual(ledger.map(({ tableId }) => tableId).sort(), rated.sort(), `the ledger of ${player.name}`);
  for (const [i, row] of ledger.entries()) {
    const follows = ledger[i - 1]?.board === row.board;
    assert.equal(row.muBefore, follows ? ledger[i - 1].mu : 25, `the chain of ${player.name}'s ratings`);
  }
  const wins = matches.filter((table) => {
    const places = table.result.places.filter((_, seat) => table.seats[seat].playerId);
    return table.result.places[seatOf(table, player)] < Math.max(...places);
  });
  const total = (count) => opponents.reduce((sum, record) => sum + count(record), 0);
  assert.deepEqual(
    [total((one) => one.wins), total((one) => one.wins + one.draws + one.losses)],
    [wins.length, matches.length],
    `the record of ${player.name}`,
  );
  return rated.length;
}

/** Gives how many ledger rows it checked. */
export async function auditD1(anyone, players, tables) {
  await auditBoards(anyone, tables);
  let rows = 0;
  for (const player of players) {
    const own = tables.filter((table) => seatOf(table, player) >= 0);
    await auditInbox(player, own);
    rows += await auditResults(player, own);
  }
  return rows;
}
