import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { newPlayer, okay, refusal } from "../client.ts";
import { ban, ME, OPEN, runAlarm, travel } from "../tables.ts";
import { clubOf, why } from "./club-steps.ts";

const HOUR = 3_600_000;
const invited = ({ id }) => ({ kind: "invited", playerId: id });
const invite = (host, guest, request = {}) =>
  host.post("/tables", { game: "pool", seats: [ME, invited(guest)], ...request });
const inboxOf = async (player) => (await okay(player.get("/me/tables"))).tables;

/** Ann has invited Bo, her fellow member. */
async function invitation(request) {
  const [ann, bo, cy] = (await clubOf("Ann", "Bo", "Cy")).people;
  const table = await okay(invite(ann, bo, request));
  return { ann, bo, cy, table, id: table.id, path: `/tables/${table.id}` };
}

test("a seat is held for its player alone, under their present name, and waits in their inbox", async () => {
  const { ann, bo, cy, id, table } = await invitation();
  expect(table.seats[1]).toEqual({ kind: "open", invited: { id: bo.id, name: "Bo" } });
  expect(await inboxOf(bo)).toMatchObject([{ id, invited: true, you: [], host: { name: "Ann" } }]);
  expect(await inboxOf(ann)).toMatchObject([{ id, invited: false }]);
  await okay(bo.patch("/me", { name: "Bobo" }));
  expect((await ann.table(id)).seats[1].invited.name).toBe("Bobo");
  for (const pending of [cy.join(id), cy.join(id, { seat: 1 }), ann.join(id, { seat: 1 })])
    expect(await why(pending)).toBe("403 table.seat-held");
  expect((await okay(bo.join(id))).you).toEqual([1]);
  expect(await inboxOf(bo)).toMatchObject([{ id, invited: false, you: [1] }]);
});

test("others take the seats that are not held, and the guest still gets theirs", async () => {
  const [ann, bo, cy] = (await clubOf("Ann", "Bo", "Cy")).people;
  const { id } = await ann.create({ game: "words", seats: [ME, invited(bo), OPEN] });
  expect([(await okay(cy.join(id))).you, (await okay(bo.join(id))).you]).toEqual([[2], [1]]);
});

test.each([
  [
    "is declined",
    "declined",
    ({ bo, path }) => Promise.all([1, 2].map(() => okay(bo.post(`${path}/decline`, {})))),
  ],
  ["is opened to the link", undefined, ({ ann, path }) => okay(ann.put(`${path}/seats/1`, OPEN))],
  ["is to someone who is then banned", "gone", ({ bo }) => ban(bo)],
  ["is to someone who deletes themselves", "gone", ({ bo }) => okay(bo.delete("/me"))],
  [
    "waits a week",
    "lapsed",
    async ({ ann, id }) => {
      travel(7 * 24 * HOUR - 60_000);
      expect((await ann.table(id)).seats[1].invited).toBeDefined();
      travel(60_000);
      await runAlarm(id);
    },
  ],
])("an invitation that %s frees the seat, says why, and leaves the inbox", async (_, because, end) => {
  const made = await invitation();
  await end(made);
  const table = await made.ann.table(made.id);
  expect([table.seats[1], table.unaccepted?.[0].because]).toEqual([OPEN, because]);
  expect(await env.DB.prepare("SELECT * FROM seats WHERE player_id = ?").bind(made.bo.id).first()).toBe(null);
  expect((await okay(made.cy.join(made.id))).unaccepted).toBeUndefined();
});

test("accepting, declining and withdrawing at once leave one outcome, in whatever order", async () => {
  const outcomes = new Set();
  for (const order of ["adw", "awd", "daw", "dwa", "wad", "wda"]) {
    const { ann, bo, id, path } = await invitation();
    const acts = { a: () => bo.join(id), d: () => bo.post(`${path}/decline`, {}), w: () => ann.delete(path) };
    const answers = await Promise.all(
      [...order].map(async (act, i) => scheduler.wait(10 * i).then(acts[act])),
    );
    const done = [...order]
      .filter((_, i) => answers[i].status < 300)
      .sort()
      .join("");
    const [table, inbox] = [await ann.get(path), await inboxOf(bo)];
    // A table whose guest has declined can still be cleared away.
    expect(["a", "dw", "w"]).toContain(done);
    if (done === "a")
      expect([table.body.seats[1].playerId, inbox]).toMatchObject([bo.id, [{ invited: false }]]);
    else expect([table.status, inbox]).toEqual([404, []]);
    outcomes.add(done === "a");
  }
  expect(outcomes.size).toBe(2);
});

describe("who may invite whom", () => {
  test("a stranger may not, until they are allowed or have played", async () => {
    const [ann, bo] = [await newPlayer(), await newPlayer()];
    expect(await why(invite(ann, bo))).toBe("403 people.stranger");
    await okay(bo.patch("/me", { anyoneMayInvite: true }));
    const { id } = await okay(invite(ann, bo));
    await okay(bo.patch("/me", { anyoneMayInvite: false }));
    await okay(bo.join(id));
    await okay(bo.post(`/tables/${id}/resign`, {}));
    await runAlarm(id);
    expect((await okay(ann.get("/me/people"))).people).toEqual([
      { id: bo.id, name: "Player", playedAt: expect.any(Number), club: null },
    ]);
    await okay(invite(ann, bo));
  });

  test("a block stops invitations and rematches, until it is lifted", async () => {
    const { ann, bo, id, path } = await invitation();
    await okay(bo.join(id));
    await okay(bo.post(`${path}/resign`, {}));
    expect((await bo.put(`/me/blocks/${ann.id}`)).status).toBe(204);
    expect([await why(invite(ann, bo)), await why(invite(bo, ann))]).toEqual([
      "403 people.blocks-you",
      "403 people.you-blocked",
    ]);
    expect((await okay(ann.post(`${path}/rematch`, {}))).seats[1]).toEqual(OPEN);
    const blocked = [{ id: ann.id, name: "Ann" }];
    expect(await okay(bo.get("/me/people"))).toMatchObject({
      people: [{ name: "Cy", club: "The Oaks" }],
      blocked,
    });
    expect((await okay(bo.get("/me/export"))).blocked).toEqual(blocked);
    expect((await bo.delete(`/me/blocks/${ann.id}`)).status).toBe(204);
    await okay(invite(ann, bo));
    await okay(bo.put(`/me/blocks/${ann.id}`));
    await okay(ann.delete("/me"));
    expect(await env.DB.prepare("SELECT * FROM blocks WHERE player_id = ?").bind(bo.id).first()).toBe(null);
  });

  test("a block declines that player's waiting invitation and rematch, and nothing else", async () => {
    const { ann, bo, cy, id, path } = await invitation();
    await okay(bo.join(id));
    await okay(bo.post(`${path}/resign`, {}));
    await runAlarm(id);
    const rematch = await okay(ann.post(`${path}/rematch`, {}));
    const [waiting, accepted] = [await okay(invite(ann, bo)), await okay(invite(ann, bo))];
    await okay(bo.join(accepted.id));
    const anothers = await okay(invite(cy, bo));
    await okay(bo.put(`/me/blocks/${ann.id}`));
    const inPlay = (await inboxOf(bo)).filter(({ status }) => status === "playing");
    expect(inPlay.map((table) => table.id).sort()).toEqual([accepted.id, anothers.id].sort());
    expect((await ann.table(waiting.id)).unaccepted).toEqual([{ seat: 1, because: "declined" }]);
    expect((await ann.table(rematch.id)).departures).toContain("declined");
  });

  test("nobody, yourself, a banned player and one invitation too many each get their reason", async () => {
    const { ann, bo, cy } = await invitation();
    await ban(cy);
    await okay(invite(ann, bo));
    const third = await okay(invite(ann, bo, { id: "third" }));
    expect((await okay(invite(ann, bo, { id: "third" }))).id).toBe(third.id);
    expect(
      await Promise.all([{ id: "NOBODY" }, ann, cy, bo].map((guest) => why(invite(ann, guest)))),
    ).toEqual([
      "404 account.no-player",
      "400 people.invite-yourself",
      "403 people.banned",
      "429 people.too-many-to-one",
    ]);
    expect(await inboxOf(bo)).toHaveLength(3);
  });
});

describe("a nudge", () => {
  test.each([
    ["spheres", [ME, OPEN, { kind: "bot", level: 1 }, { kind: "bot", level: 1 }]],
    ["pool", [ME, OPEN]],
    ["words", [ME, OPEN]],
    ["hopper", [ME, OPEN]],
  ])("at %s reaches whoever is waited on, once in twelve hours", async (game, seats) => {
    const people = [await newPlayer(), await newPlayer()];
    const { id } = await people[0].create({ game, seats });
    const [seat] = (await okay(people[1].join(id))).waitingOn;
    const nudge = (who = people[1 - seat]) => who.post(`/tables/${id}/nudge`, {});
    expect(await refusal(nudge(await newPlayer()))).toBe("403 not-allowed");
    await okay(nudge());
    expect([(await inboxOf(people[seat]))[0].nudged, (await inboxOf(people[1 - seat]))[0].nudged]).toEqual([
      true,
      false,
    ]);
    travel(11 * HOUR);
    const again = await nudge();
    expect([again.status, Math.round(again.headers.get("Retry-After") / 60)]).toEqual([429, 60]);
    travel(HOUR);
    await okay(nudge());
  });

  test("reaches a guest who has not answered, and is answered by their coming", async () => {
    const { ann, bo, id, path } = await invitation();
    await okay(ann.post(`${path}/nudge`, {}));
    expect(await inboxOf(bo)).toMatchObject([{ nudged: true }]);
    await okay(bo.join(id));
    expect(await inboxOf(bo)).toMatchObject([{ nudged: false }]);
  });

  test("is refused when nobody else is waited on", async () => {
    const ann = await newPlayer();
    const { id } = await ann.create({ game: "pool" });
    expect(await why(ann.post(`/tables/${id}/nudge`, {}))).toBe("409 table.nobody-to-nudge");
  });
});
