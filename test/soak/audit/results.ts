// Whether a player's ratings and head-to-head records follow from their tables.
import assert from "node:assert/strict";

export const RATED_A_DAY = 3;
const FIRST_MU = 25;

export const seatOf = (table, { id }) => table.seats.findIndex(({ playerId }) => playerId === id);

/** The player's finished games that count, each with `against`, an id, and `lead`, which is positive for a win. */
function gamesOf(player, tables) {
  return tables.flatMap((table) => {
    const own = seatOf(table, player);
    const other = table.seats.findIndex(({ kind }, seat) => kind === "player" && seat !== own);
    const places = table.result?.places ?? [];
    if (!places[own] || !places[other] || table.claimed) return [];
    return { ...table, against: table.seats[other].playerId, lead: places[other] - places[own] };
  });
}

function isRateable({ game, moved, context, ending }) {
  const isForfeit = context?.kind === "match" && ["forfeit", "banned", "deleted"].includes(ending.reason);
  return ["spheres", "pool"].includes(game) && moved.length === 2 && !isForfeit;
}

function auditLedger(player, ledger, games) {
  const rateable = games.filter(isRateable);
  const rated = new Set(ledger.map(({ tableId }) => tableId));
  assert.equal(rated.size, ledger.length, `A game is in the ledger of ${player.id} twice.`);
  for (const [i, row] of ledger.entries()) {
    const game = rateable.find(({ id }) => id === row.tableId);
    assert(game, `${row.tableId} should not be in the ledger of ${player.id}.`);
    const before = ledger[i - 1]?.board === row.board ? ledger[i - 1].mu : FIRST_MU;
    assert.equal(row.muBefore, before, `the chain of ${player.id}'s ratings`);
    if (game.lead) assert.equal(Math.sign(row.mu - before), Math.sign(game.lead), `the rating at ${game.id}`);
  }
  // A game against someone who has since deleted themselves was rated only if it reached D1 first.
  for (const [against, met] of Map.groupBy(rateable, (game) => game.against)) {
    const count = met.filter(({ id }) => rated.has(id)).length;
    const due = against ? Math.min(RATED_A_DAY, met.length) : 0;
    assert(count >= due, `${player.id} has ${count} rated games against ${against}, and not ${due}.`);
  }
}

function auditRecords(player, records, games) {
  const expected = {};
  for (const { against, lead } of games.filter((game) => game.against)) {
    expected[against] ??= [0, 0, 0];
    expected[against][1 - Math.sign(lead)]++;
  }
  assert.deepEqual(
    Object.fromEntries(records.map((one) => [one.opponentId, [one.wins, one.draws, one.losses]])),
    expected,
    `the record of ${player.id}`,
  );
}

/** Gives the player's ledger. */
export async function auditResults(player, tables) {
  const { ratings: ledger, opponents } = await player.get("/me/export");
  const games = gamesOf(player, tables);
  auditLedger(player, ledger, games);
  auditRecords(player, opponents, games);
  return ledger;
}
