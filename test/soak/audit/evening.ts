import assert from "node:assert/strict";
import { auditClub } from "./club.ts";
import { auditInbox, auditPlayer } from "./d1.ts";
import { asClientOf, auditPerson } from "./people.ts";
import { RATED_A_DAY } from "./results.ts";
import { auditTable } from "./tables.ts";
import { auditTournament } from "./tournament.ts";

function auditRatedLimit(player, ledger, tables) {
  const rated = tables.filter(({ id }) => ledger.some(({ tableId }) => tableId === id));
  for (const [meeting, games] of Map.groupBy(rated, (table) => table.meeting))
    assert(games.length <= RATED_A_DAY, `${player.id} has ${games.length} rated games for ${meeting}.`);
}

/**
 * Audits all that an evening left on an install, adds its people to `boards`, and gives what it counted. Each check
 * is given time to come true, since a table's news reaches D1 late, and a courier's reaches the table late.
 */
export async function auditEvening(install, evening, boards, eventually) {
  const people = evening.people
    .filter(({ status }) => status !== "deleted")
    .map((person) => asClientOf(install, person));

  // These come first because they wake no table, and so show that tables deliver by themselves.
  for (const player of people.filter(({ status }) => status === "active")) {
    const own = evening.tables.filter(
      (table) => !table.cancelled && table.people.some(({ id }) => id === player.id),
    );
    await eventually(() => auditInbox(player, own, ({ id, result }) => ({ id, result })));
  }
  await eventually(() => auditClub(install, evening.club));

  for (const person of evening.people) await auditPerson(install, person);
  for (const model of evening.tournaments) await eventually(() => auditTournament(install, model));
  const tables = [];
  for (const model of evening.tables) tables.push(await eventually(() => auditTable(install, model)));
  const kept = tables.filter(Boolean);
  let ledgerRows = 0;
  for (const player of people) {
    const ledger = await eventually(() => auditPlayer(player, kept, boards));
    auditRatedLimit(player, ledger, evening.tables);
    ledgerRows += ledger.length;
  }
  return { tables: tables.length, ledgerRows };
}
