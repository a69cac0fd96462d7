import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { dayOf } from "#lib/time.ts";
import { atomically, openDatabase } from "../../../worker/db/database.ts";
import { postScore } from "../../../worker/leaderboards/posting.ts";
import { client, newPlayer, okay, refusal, stranger } from "../client.ts";
import { ban, bot, duel, evict, ME, OPEN, playOut, runAlarm, travel } from "../tables.ts";
import { clubOf, lines, why } from "./club-steps.ts";

const roles = async (member, path) =>
  (await okay(member.get(path))).members.map(({ name, role }) => `${name} ${role}`);

describe("a club's link", () => {
  test("says whose it is, and joins once however it is pasted", async () => {
    const { club, people, path } = await clubOf("Ann", "Bo");
    const cy = await newPlayer("Cy");
    const { pathname, search } = new URL((await okay(people[1].get(`${path}/page`))).ownUrl);
    expect(await okay(stranger.get(`/club-invites/${pathname.slice(3)}${search}.`))).toEqual({
      name: "The Oaks",
      from: "Bo",
      members: 2,
      clubId: null,
    });
    await Promise.all(
      [`${club.url}.`, club.invite.toLowerCase()].map((invite) => okay(cy.post("/clubs/join", { invite }))),
    );
    expect(await roles(cy, path)).toEqual(["Ann owner", "Bo member", "Cy member"]);
    expect((await okay(cy.get("/me/clubs"))).clubs).toEqual([
      { id: club.id, name: "The Oaks", role: "member" },
    ]);
  });

  test("says whether it was mistyped, replaced or closed", async () => {
    const { club, people, path } = await clubOf("Ann");
    const bo = await newPlayer();
    const join = (invite) => why(bo.post("/clubs/join", { invite }));
    const { invite } = await okay(people[0].post(`${path}/invite`));
    expect([await join(invite.slice(1)), await join(club.invite)]).toEqual([
      "404 club.link-unknown",
      "404 club.link-replaced",
    ]);
    await okay(people[0].delete(path));
    expect(await join(invite)).toBe("404 club.closed");
  });

  test("does not let a removed member back, though a new one does, and one who left may return", async () => {
    const { club, people, path } = await clubOf("Ann", "Bo", "Cy");
    const [ann, bo, cy] = people;
    await okay(ann.delete(`${path}/members/${bo.id}`));
    await okay(cy.delete(`${path}/members/${cy.id}`));
    expect(await why(bo.post("/clubs/join", { invite: club.invite }))).toBe("403 club.you-were-removed");
    await okay(cy.post("/clubs/join", { invite: club.invite }));
    await okay(bo.post("/clubs/join", { invite: (await okay(ann.post(`${path}/invite`))).invite }));
    expect(await roles(ann, path)).toEqual(["Ann owner", "Cy member", "Bo member"]);
  });

  test("admits a newcomer to a closed site, and an old one does not", async ({ onTestFinished }) => {
    const { club, people, path } = await clubOf("Ann");
    env.ADMIN_TOKEN = "operator";
    const close = (closed) => okay(client("operator").patch("/admin/site", { closed }));
    await close(true);
    onTestFinished(() => close(false));
    await okay(stranger.post("/players", { name: "Bo", club: club.invite }));
    await okay(people[0].post(`${path}/invite`));
    expect(await why(stranger.post("/players", { name: "Cy", club: club.invite }))).toBe(
      "404 club.link-replaced",
    );
  });
});

test("of five who ask at once for the last two places, two get them", async () => {
  const { club } = await clubOf("Ann");
  const ids = JSON.stringify(Array.from({ length: 197 }, () => crypto.randomUUID()));
  await env.DB.prepare("INSERT INTO members SELECT ?, value, value, 'member', 0 FROM json_each(?)")
    .bind(club.id, ids)
    .run();
  const late = await Promise.all(Array.from({ length: 5 }, () => newPlayer()));
  const answers = await Promise.all(late.map((one) => why(one.post("/clubs/join", { invite: club.invite }))));
  expect(answers.sort()).toEqual([...Array(2).fill("200 undefined"), ...Array(3).fill("409 club.full")]);
});

test("a player can be in twenty clubs, and a twenty-first leaves nothing behind", async () => {
  const [ann, { club }] = [await newPlayer(), await clubOf("Bo")];
  const made = await Promise.all(
    Array.from({ length: 22 }, () => why(ann.post("/clubs", { name: "Another" }))),
  );
  expect(made.filter((answer) => answer === "409 club.too-many")).toHaveLength(2);
  expect(await env.DB.prepare("SELECT count(*) AS n FROM clubs WHERE name = 'Another'").first("n")).toBe(20);
  expect(await why(ann.post("/clubs/join", { invite: club.invite }))).toBe("409 club.too-many");
});

test("a club's name follows the rules for players' names, and stays text", async () => {
  const ann = await newPlayer();
  for (const name of ["", "x".repeat(25), "fuck"])
    expect(await refusal(ann.post("/clubs", { name }))).toBe("400 invalid");
  expect((await okay(ann.post("/clubs", { name: ` <b>'); DROP--" ` }))).name).toBe(`<b>'); DROP--"`);
});

test("to anyone but a member a club is not there, and only an owner can change it", async () => {
  const { club, people, path } = await clubOf("Ann", "Bo", "Banned");
  const [ann, bo, banned] = people;
  await ban(banned);
  const changes = (who, at) => [
    who.patch(at, { name: "Mine" }),
    who.post(`${at}/invite`),
    who.patch(`${at}/members/${bo.id}`, { role: "owner" }),
    who.delete(`${at}/members/${ann.id}`),
    who.delete(at),
  ];
  const everything = (who, id) => [
    ...["", "/standings", "/page"].map((end) => who.get(`/clubs/${id}${end}`)),
    who.get(`/leaderboards/words-daily?club=${id}`),
    ...changes(who, `/clubs/${id}`),
  ];
  const outsiders = [stranger, banned, await newPlayer()].flatMap((who) => everything(who, club.id));
  const answers = await Promise.all([...outsiders, ...everything(ann, "NOSUCHCLUB")].map(why));
  expect(new Set(answers)).toEqual(new Set(["404 club.no-club"]));
  expect(new Set(await Promise.all(changes(bo, path).map(why)))).toEqual(new Set(["403 club.owners-only"]));
  expect(await roles(bo, path)).toEqual(["Ann owner", "Bo member"]);
});

test.each([
  ["leaves", (ann, path) => okay(ann.delete(`${path}/members/${ann.id}`))],
  ["deletes themselves", (ann) => okay(ann.delete("/me"))],
  ["is banned", ban],
])("when the last owner %s, the longest-standing member takes over", async (_, go) => {
  const { people, path } = await clubOf("Ann", "Banned", "Cy", "Di");
  await ban(people[1]);
  await go(people[0], path);
  expect(await roles(people[3], path)).toEqual(["Cy owner", "Di member"]);
});

test("a second owner keeps the club when the first goes, and the last to leave closes it", async () => {
  const { club, people, path } = await clubOf("Ann", "Bo", "Cy");
  const [ann, bo, cy] = people;
  await okay(ann.patch(`${path}/members/${cy.id}`, { role: "owner" }));
  await okay(ann.delete(`${path}/members/${ann.id}`));
  expect((await okay(cy.patch(path, { name: "The Elms" }))).name).toBe("The Elms");
  expect(await roles(bo, path)).toEqual(["Bo member", "Cy owner"]);
  for (const member of [bo, cy]) await okay(member.delete("/me"));
  expect(await why(stranger.get(`/club-invites/${club.invite}`))).toBe("404 club.closed");
});

test("a game between members is shown while it lasts, and then counts, whoever is renamed or deleted", async () => {
  const { people, path } = await clubOf("Ann", "Bo", "Cy");
  const [ann, bo, cy] = people;
  const page = () => okay(cy.get(`${path}/page`));
  await duel({}, [ann, await newPlayer("Outsider")]);
  await okay(bo.join((await ann.create({ seats: [ME, OPEN, OPEN, bot(1)] })).id));
  const { id } = await ann.create({ game: "pool" });
  await okay(bo.join(id));
  expect((await page()).underWay).toMatchObject([{ id, players: [{ name: "Ann" }, { name: "Bo" }] }]);

  await okay(bo.post(`/tables/${id}/resign`, {}));
  await runAlarm(id);
  await okay(ann.patch("/me", { name: "Annie" }));
  expect(lines((await page()).standings.week)).toEqual(["1. Annie 3/1/1", "2. Bo 1/1/0", "3. Cy 0/0/0"]);
  expect((await okay(ann.get("/me/export"))).clubs).toMatchObject([{ role: "owner", totals: { points: 3 } }]);

  await okay(bo.delete("/me"));
  travel(7 * 24 * 3_600_000);
  const { underWay, recent, standings, lastWeek } = await page();
  expect([underWay, lines(lastWeek), lines(standings.week)]).toEqual([
    [],
    ["1. Annie 3/1/1"],
    ["1. Annie 0/0/0", "1. Cy 0/0/0"],
  ]);
  expect(recent).toMatchObject([{ tableId: id, places: [{ player: { name: "Annie" } }, { player: null }] }]);
  const stored = await env.DB.batch(
    ["members", "club_days", "club_tallies", "club_tables"].map((name) =>
      env.DB.prepare(`SELECT * FROM ${name}`),
    ),
  );
  expect(JSON.stringify(stored)).not.toContain(bo.id);
});

test("today's challenge shows a member who played it before joining, and counts when the day ends", async () => {
  const { club, people, path } = await clubOf("Ann");
  const [ann, bo] = [people[0], await newPlayer("Bo")];
  for (const player of [ann, bo]) {
    const { id } = await player.create({ game: "words", options: { daily: true } });
    for (const type of ["start", "stop"]) await okay(player.move(id, { type }));
    await runAlarm(id);
  }
  await okay(bo.post("/clubs/join", { invite: club.invite }));
  const { today, standings } = await okay(ann.get(`${path}/page`));
  expect(today.find(({ board }) => board === "words-daily").entries).toMatchObject([
    { rank: 1 },
    { rank: 1 },
  ]);
  expect(lines(standings.all)).toEqual(["1. Ann 0/0/0", "1. Bo 0/0/0"]);
  travel(24 * 3_600_000);
  expect(lines((await okay(ann.get(`${path}/standings?period=all`))).entries)).toEqual([
    "1. Ann 3/1/1",
    "1. Bo 3/1/1",
  ]);
});

describe("what the operator removes", () => {
  const remove = (path) => {
    env.ADMIN_TOKEN = "the operator's token";
    return okay(client(env.ADMIN_TOKEN).delete(`/admin${path}`));
  };

  test("a game leaves the standings and the recent results", async () => {
    const { people, path } = await clubOf("Ann", "Bo");
    const [ann, bo] = people;
    const ids = [];
    for (const loser of people) {
      const { id } = await ann.create({ game: "pool" });
      await okay(bo.join(id));
      await okay(loser.post(`/tables/${id}/resign`, {}));
      await runAlarm(id);
      ids.push(id);
    }
    await remove(`/tables/${ids[0]}`);
    const { standings, recent } = await okay(ann.get(`${path}/page`));
    expect(lines(standings.all)).toEqual(["1. Ann 3/1/1", "2. Bo 1/1/0"]);
    expect(recent).toMatchObject([{ tableId: ids[1] }]);
  });

  test("a daily's score or table stops counting, though the table delivers it again", async () => {
    const { people, path } = await clubOf("Ann", "Bo", "Cy", "Di");
    const ids = [];
    for (const player of people) {
      const { id } = await player.create({ game: "words", options: { daily: true } });
      for (const type of ["start", "stop"]) await okay(player.move(id, { type }));
      ids.push(id);
    }
    const [ann, , cy] = people;
    await expect
      .poll(async () => (await okay(ann.get(`${path}/page`))).today.flatMap(({ entries }) => entries), {
        timeout: 10_000,
      })
      .toHaveLength(4);
    await remove(`/leaderboards/words-daily/entries/${cy.id}`);
    await remove(`/tables/${ids[3]}`);
    await evict(ids[2]);
    expect(await runAlarm(ids[2])).toBe(true);
    travel(24 * 3_600_000);
    expect(lines((await okay(ann.get(`${path}/standings?period=all`))).entries)).toEqual([
      "1. Ann 3/1/1",
      "1. Bo 3/1/1",
      "3. Cy 0/0/0",
      "3. Di 0/0/0",
    ]);
  });
});

test("a leaderboard narrowed to a club has its members alone, even those who keep off the public one", async () => {
  const { club, people } = await clubOf("Ann", "Bo");
  const [ann, bo] = people;
  const db = await openDatabase(env.DB);
  const post = (player, value, at = Date.now()) =>
    postScore(db, {
      playerId: player.id,
      board: "spheres-solo",
      tableId: `T${value}`,
      value,
      tiebreak: 0,
      at,
      day: dayOf(at),
      opensAt: 0,
    });
  await okay(bo.patch("/me", { hidden: true }));
  await atomically(
    db,
    [post(ann, 20), post(bo, 5), post(bo, 10), post(bo, 30, 0), post(await newPlayer(), 99)].flat(),
  );
  const { id } = await ann.create({ seats: [ME, OPEN, bot(1), bot(1)], options: { turns: 2 } });
  await okay(bo.join(id));
  await playOut(id, people);
  await runAlarm(id);
  const shown = async (query) =>
    (await okay(ann.get(`/leaderboards/${query}&club=${club.id}`))).entries.map(({ player, value }) => [
      player.name,
      value,
    ]);
  expect(await shown("spheres-solo?period=all")).toEqual([
    ["Bo", 30],
    ["Ann", 20],
  ]);
  expect(await shown("spheres-solo?period=week")).toEqual([
    ["Ann", 20],
    ["Bo", 10],
  ]);
  const [{ value }] = (await okay(bo.get(`/players/${bo.id}`))).ratings;
  expect(await shown("spheres-rating?period=all")).toContainEqual(["Bo", value]);
});
