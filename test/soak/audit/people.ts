// Whether the server takes people for who they are.
import assert from "node:assert/strict";
import { client } from "../../program/client.ts";

const STATUSES = { 200: "active", 401: "deleted", 403: "banned" };

/** A person's token works on a restored install too. */
export const asClientOf = ({ url }, person) => ({ ...person, ...client(url, person.token) });

/** The person as this install has them, which for one who is deleted is with no name. */
export async function readPerson(install, person) {
  const own = asClientOf(install, person);
  const [me, people] = [await own.send("GET", "/me"), await own.send("GET", "/me/people")];
  return { ...own, name: me.body.player?.name, status: STATUSES[people.status] };
}

export async function auditPerson(install, person) {
  const { name, status } = await readPerson(install, person);
  const expected = [person.status, person.status === "deleted" ? undefined : person.name];
  assert.deepEqual([status, name], expected, `the account of ${person.id}`);
}
