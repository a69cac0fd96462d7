// Whether a table holds what its people did.
import assert from "node:assert/strict";
import { replaySnapshots } from "#games/contract/replay.ts";
import { verifyReplay } from "#games/contract/verify.ts";
import { findListing } from "#games/list.ts";
import { asClientOf } from "./people.ts";

/** A table and its replay, once the replay has been seen to lead to the table. The table has every seat's `scores`. */
export async function readVerified(anyone, id) {
  const [table, replay] = [await anyone.get(`/tables/${id}`), await anyone.get(`/tables/${id}/replay`)];
  const { game, addMessages } = findListing(table.game);
  assert.deepEqual(verifyReplay(game, replay), { ok: true, value: undefined }, `the replay of ${id}`);
  const { state } = replaySnapshots(game, replay).value.at(-1);
  const view = game.view(state, { seats: [], now: table.now });
  const shown = { ...(addMessages?.(view) ?? view), ...game.history?.(replay.setup, state) };
  assert.deepEqual(JSON.parse(JSON.stringify(shown)), table.state, `the state of ${id}`);
  return { table: { ...table, scores: replay.scores }, replay };
}

function auditMoves(replay, { id, seats, moves }) {
  const byPeople = replay.moves.flatMap(({ seat, move }) => (move && seats[seat] ? { seat, move } : []));
  assert.deepEqual(byPeople, moves, `the moves at ${id}`);
}

function auditSeats(table, model) {
  const seats = table.seats.filter((_, seat) => model.seats[seat]);
  assert.deepEqual(
    seats.map(({ playerId, name }) => [playerId, name]),
    model.people.map(({ id, name, status }) => (status === "deleted" ? [null, "Former player"] : [id, name])),
    `the seats at ${model.id}`,
  );
}

function auditEnding(table, { id, seats, result, departure, isDuel }) {
  const departures = seats.map((_, seat) => (seat === departure?.seat ? departure.reason : null));
  assert.deepEqual([table.result, table.departures], [result, departures], `the result of ${id}`);
  if (!isDuel) return;
  assert.deepEqual(table.ending, departure ?? { reason: "played" }, `the ending of ${id}`);
  if (departure) assert.equal(result.places[departure.seat], 2, `the place of whoever left ${id}`);
}

async function auditChat(install, { id, people, chat }) {
  const reader = people.find(({ status }) => status === "active");
  if (chat.length === 0 || !reader) return;
  const { messages } = await asClientOf(install, reader).get(`/tables/${id}/chat`);
  assert.deepEqual(
    messages.map(({ name, text }) => [name, text]),
    chat.flatMap(({ person, text }) => (person.status === "deleted" ? [] : [[person.name, text]])),
    `the chat at ${id}`,
  );
}

/** Gives the table, or null for one that is rightly gone. */
export async function auditTable(install, model) {
  if (model.cancelled) {
    const { status } = await install.anyone.send("GET", `/tables/${model.id}`);
    assert.equal(status, 404, `the cancelled table ${model.id}`);
    return null;
  }
  const { table, replay } = await readVerified(install.anyone, model.id);
  auditMoves(replay, model);
  auditSeats(table, model);
  auditEnding(table, model);
  await auditChat(install, model);
  return { ...table, claimed: model.claimed };
}
