// Whether what D1 holds agrees with the tables.
import assert from "node:assert/strict";
import { everyPage } from "../../program/client.ts";
import { Boards } from "./boards.ts";
import { auditResults, seatOf } from "./results.ts";

const byId = (a, b) => a.id.localeCompare(b.id);

/** It has each table at which the player sits, with the same facts. A claim or an invitation may explain others. */
export async function auditInbox(player, tables, factsOf) {
  const rows = await everyPage(player, "/me/tables", "tables");
  const seated = rows.filter(({ you, claim, invited }) => you.length > 0 || !(claim || invited));
  assert.deepEqual(
    seated.map(factsOf).sort(byId),
    tables.map(factsOf).sort(byId),
    `the inbox of ${player.id}`,
  );
}

/** For a player who is not deleted. It adds them to `boards` unless they are banned, and gives their ledger. */
export async function auditPlayer(player, tables, boards) {
  const own = tables.filter((table) => seatOf(table, player) >= 0);
  const ledger = await auditResults(player, own);
  if (player.status === "banned") return ledger;
  await auditInbox(player, own, ({ id, seats, result, ending }) => ({ id, seats, result, ending }));
  boards.add(player, own, ledger);
  return ledger;
}

/** For an install that has these players and tables, and no others. Gives how many ledger rows it checked. */
export async function auditD1(anyone, players, tables) {
  const boards = new Boards();
  let rows = 0;
  for (const player of players) rows += (await auditPlayer(player, tables, boards)).length;
  await boards.audit(anyone);
  return rows;
}
