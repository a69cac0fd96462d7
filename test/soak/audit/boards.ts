import assert from "node:assert/strict";
import { everyPage } from "../../program/client.ts";
import { seatOf } from "./results.ts";

const LOWEST_IS_BEST = ["milliseconds", "shots"];

/** What the leaderboards should show. They are everyone's, so this is all that is kept of a player who has been audited. */
export class Boards {
  /** By player: their name, and the values that they have posted to each board. */
  readonly #players = new Map();

  add(player, tables, ledger) {
    const ratings = ledger.map(({ board, mu }) => [board, [Math.round(1500 + 40 * (mu - 25))]]);
    const values = Object.fromEntries(ratings);
    for (const table of tables.filter(({ context }) => context?.kind !== "match")) {
      for (const { seat, board, value } of table.scores) {
        if (board && seat === seatOf(table, player)) values[board] = [...(values[board] ?? []), value];
      }
    }
    this.#players.set(player.id, { name: player.name, values });
  }

  /** Gives how many entries it checked. */
  async audit(anyone) {
    let count = 0;
    for (const { id, unit } of (await anyone.get("/leaderboards")).boards) {
      const best = LOWEST_IS_BEST.includes(unit) ? Math.min : Math.max;
      const expected = [...this.#players].flatMap(([playerId, { name, values }]) =>
        values[id] ? [[playerId, name, best(...values[id])]] : [],
      );
      const entries = await everyPage(anyone, `/leaderboards/${id}`, "entries");
      const shown = entries.map(({ player, value }) => [player.id, player.name, value]);
      assert.deepEqual(shown.sort(), expected.sort(), `the board ${id}`);
      count += entries.length;
    }
    return count;
  }
}
