import assert from "node:assert/strict";

/** For each format: how many matches so many entrants need, in so many rounds. */
const MATCHES = {
  knockout: (entrants) => entrants - 1,
  league: (entrants) => (entrants * (entrants - 1)) / 2,
  series: (entrants, rounds) => entrants * rounds,
};

export async function auditTournament({ anyone }, model) {
  const { id, format, seeds } = model;
  const { status, players, rounds, standings, winner } = await anyone.get(`/tournaments/${id}`);
  assert.equal(status, "finished", `the status of ${id}`);

  const shown = seeds.map(({ id, name, status }, seed) =>
    status === "deleted" ? { id: `former-${seed}`, name: "Former player" } : { id, name },
  );
  assert.deepEqual(
    players.map(({ id, name }) => ({ id, name })),
    shown,
    `the entrants of ${id}`,
  );

  const matches = rounds.flatMap((round) => round.matches);
  assert.equal(matches.length, MATCHES[format](seeds.length, rounds.length), `the matches of ${id}`);
  assert.deepEqual(
    matches.flatMap(({ drawn = [], tableId }) => [...drawn, tableId]).sort(),
    model.rounds.flatMap((tables) => tables.map((table) => table.id)).sort(),
    `the tables of ${id}`,
  );

  const points = Object.fromEntries(seeds.map((person, seed) => [shown[seed].id, model.pointsOf(person)]));
  assert.deepEqual(
    Object.fromEntries(standings.map((standing) => [standing.player.id, standing.points])),
    points,
    `the standings of ${id}`,
  );
  assert.equal(points[winner?.id], Math.max(...Object.values(points)), `the winner of ${id}`);
}
