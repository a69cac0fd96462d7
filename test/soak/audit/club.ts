import assert from "node:assert/strict";
import { asClientOf } from "./people.ts";

export async function auditClub(install, { id, owner, members }) {
  const { club, standings } = await asClientOf(install, owner).get(`/clubs/${id}/page`);
  assert.deepEqual(
    club.members,
    members.map(({ person, role }) => ({ id: person.id, name: person.name, role })),
    `the members of ${id}`,
  );
  const byPlayer = (rows, whose) =>
    Object.fromEntries(
      rows
        .filter(({ played }) => played > 0)
        .map((row) => [row[whose].id, [row.points, row.played, row.won]]),
    );
  assert.deepEqual(byPlayer(standings.all, "player"), byPlayer(members, "person"), `the standings of ${id}`);
}
