// An evening that was under way during a backup is restored as of moments that the model cannot know.
import assert from "node:assert/strict";
import { auditPlayer } from "./d1.ts";
import { readPerson } from "./people.ts";
import { readVerified } from "./tables.ts";

/** What an evening has come to, all of which a backup that begins now must keep. */
export const progressOf = ({ people, tables }) => ({
  people: [...people],
  moves: new Map(tables.map((table) => [table, table.moves.length])),
});

async function readLog(player, id) {
  const entries = [];
  for (let after = 0; after !== null; ) {
    const page = await player.get(`/tables/${id}/moves?after=${after}`);
    entries.push(...page.moves);
    after = page.next;
  }
  return entries;
}

/** A seat's moves are the first of those that it made, and no fewer than it had made before the backup. */
function auditMoves(model, seat, entries, movesBefore) {
  const own = (list) => list.flatMap((entry) => (entry.seat === seat && entry.move) || []);
  const least = Math.max(own(entries).length, own(model.moves.slice(0, movesBefore)).length);
  assert.deepEqual(
    own(entries),
    own(model.moves).slice(0, least),
    `the moves of seat ${seat} at ${model.id}`,
  );
}

/** The table as its players see it, since an unfinished one may keep secrets from others. Null if it is not there. */
async function readTable(install, players, model, movesBefore) {
  const reader = players.find(({ id }) => model.people.some((person) => person.id === id)) ?? install.anyone;
  const { status, body: view } = await reader.send("GET", `/tables/${model.id}`);
  assert(status !== 404 || movesBefore === undefined || model.cancelled, `The backup left out ${model.id}.`);
  if (status === 404) return null;
  assert.equal(status, 200, `the status of ${model.id}`);
  const verified = view.replayOpen && (await readVerified(install.anyone, model.id));
  const scores = [];
  for (const [seat, { playerId }] of view.seats.entries()) {
    const player = players.find(({ id }) => id === playerId);
    if (!player) continue;
    auditMoves(model, seat, verified.replay?.moves ?? (await readLog(player, model.id)), movesBefore ?? 0);
    scores.push(...(await player.get(`/tables/${model.id}`)).scores);
  }
  return { ...view, scores };
}

/**
 * Audits that nothing from before the backup was lost, nothing was made up, and D1 agrees with the tables.
 * `claimed` has the ids of those in the backup at which a seat had changed hands. Gives how many tables it audited.
 */
export async function auditSnapshot(install, evening, boards, { before, claimed }) {
  const people = [];
  for (const person of evening.people) {
    const restored = await readPerson(install, person);
    const isOwed = before.people.includes(person) && person.status !== "deleted";
    assert(restored.status !== "deleted" || !isOwed, `The backup left out ${person.id}.`);
    if (restored.status !== "deleted") people.push(restored);
  }
  const players = people.filter(({ status }) => status === "active");
  const tables = [];
  for (const model of evening.tables) {
    const table = await readTable(install, players, model, before.moves.get(model));
    if (table) tables.push({ ...table, claimed: claimed.has(model.id) });
  }
  for (const person of people) await auditPlayer(person, tables, boards);
  return tables.length;
}
