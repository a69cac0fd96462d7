import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, onTestFinished, test } from "vitest";
import { DAY, HOUR } from "#lib/time.ts";
import { client, newPlayer, ORIGIN, okay, request, stranger } from "../client.ts";
import { mockPushService } from "../push-service.ts";
import { countD1Rows } from "../rows.ts";
import { alarmOf, ban, bot, breakD1, ME, OPEN, runAlarm, stubOf, travel } from "../tables.ts";
import { clubOf, why } from "./club-steps.ts";
import { concede, cupAlarm, cupOf, cupStub, evictCup, MISS, matchOf, underWay } from "./tournament-steps.ts";

const POOL = { name: "Cup", game: "pool", format: "knockout" };
const WORDS = { game: "words", format: "series" };
const ranks = ({ standings }) =>
  standings.map(({ rank, player, points }) => `${rank}. ${player.name} ${points}`);
const homeOf = async (player) => (await okay(player.get("/home"))).tournaments;
const ratingAt = async (player, tableId) => (await okay(player.get(`/tables/${tableId}/landing`))).rating;

async function bothMove(tableId, [first, second]) {
  for (const player of [first, second]) await okay(player.move(tableId, MISS));
}

describe("a knockout", () => {
  test("runs from its link to a winner, and then costs nothing", async () => {
    const { id, path, olga, people, start, settled } = await cupOf(3, { options: { frames: 3 } });
    const [ann, bo, cy] = people;
    expect(await okay(stranger.get(path))).toMatchObject({
      id,
      url: `${ORIGIN}${path}`,
      status: "open",
      players: people.map(({ id, name }) => ({ id, name })),
      rounds: [],
      standings: [],
    });
    expect(await cupAlarm(id)).toBeNull();

    const begun = await start();
    expect(begun.rounds).toMatchObject([
      { byes: [ann.id], matches: [{ players: [bo.id, cy.id], winner: null }] },
      { matches: [{ players: [ann.id], tableId: null }] },
    ]);
    expect(begun.rounds[0].endsAt - begun.log[0].at).toBe(72 * HOUR);
    expect(await cupAlarm(id)).toBe(begun.rounds[0].endsAt);
    const { tableId } = matchOf(begun, bo);
    const tournament = { id, name: "Spring Cup" };
    expect(await cy.table(tableId)).toMatchObject({
      you: [1],
      waitingOn: [0],
      options: { frames: 3 },
      deadline: begun.rounds[0].endsAt,
      context: { kind: "match", tournament },
    });
    expect((await okay(bo.get("/me/tables"))).tables).toMatchObject([
      { id: tableId, yourTurn: true, tournament },
    ]);
    expect(await homeOf(olga)).toMatchObject([
      { id, status: "playing", round: 0, roundCount: 2, players: 3 },
    ]);

    await concede(bo, tableId);
    await evictCup(id);
    await concede(ann, matchOf(await settled(), cy).tableId);
    const over = await settled();
    expect(over).toMatchObject({ status: "finished", winner: { id: cy.id } });
    expect(ranks(over)).toEqual(["1. Cy 2", "2. Ann 0", "3. Bo 0"]);
    expect(await cupAlarm(id)).toBeNull();
    expect((await okay(bo.get(`/players/${cy.id}`))).wins).toMatchObject([{ id, name: "Spring Cup" }]);
    expect(await homeOf(bo)).toMatchObject([{ id, winner: { name: "Cy" } }]);
    await okay(cy.patch("/me", { hidden: true }));
    expect((await okay(bo.get(`/players/${cy.id}`))).wins).toEqual([]);
    travel(4 * DAY);
    expect(await homeOf(bo)).toEqual([]);
  });

  test("is seeded by rating, with a newcomer between a winner and a loser", async () => {
    const { people, start } = await cupOf(3);
    const [ann, , cy] = people;
    const { id } = await ann.create({ game: "pool", options: { first: 0 }, seats: [ME, OPEN] });
    await okay(cy.join(id));
    await bothMove(id, [ann, cy]);
    await concede(ann, id);
    expect((await start()).players.map(({ name }) => name)).toEqual(["Cy", "Bo", "Ann"]);
  });

  test("makes many tables in steps, and goes on once D1 is back", async () => {
    const { id, start, settled } = await cupOf(38, WORDS);
    const mend = await breakD1("tournaments");
    expect(underWay(await start()).length).toBeGreaterThanOrEqual(36);
    expect(await cupAlarm(id)).toBeLessThan(Date.now() + 60_000);
    await mend();
    await evictCup(id);
    const cup = await settled();
    expect(new Set(underWay(cup).map(({ tableId }) => tableId)).size).toBe(38);
    expect(await cupAlarm(id)).toBe(cup.rounds[0].endsAt);
  });

  test("counts a game whose table the operator has erased as drawn", async () => {
    const { people, start, settled } = await cupOf(2, { roundHours: 1 });
    const { tableId } = matchOf(await start(), people[0]);
    await stubOf(tableId).remove();
    travel(HOUR);
    expect((await settled()).rounds[0].matches).toMatchObject([
      { tableId: null, decided: "seed", winner: people[0].id },
    ]);
  });
});

test("a league plays its rounds one after another", async () => {
  const { people, start, settled } = await cupOf(3, { format: "league" });
  let cup = await start();
  for (const round of [0, 1, 2]) {
    expect([cup.round, underWay(cup).length, cup.rounds[round].byes.length]).toEqual([round, 1, 1]);
    const [{ players, tableId }] = underWay(cup);
    await concede(
      people.find(({ id }) => players.includes(id)),
      tableId,
    );
    cup = await settled();
  }
  expect(ranks(cup)).toEqual(["1. Cy 6", "2. Bo 3", "3. Ann 0"]);
});

describe("nobody can stall it", () => {
  test("after a reminder, an unfinished match goes to whoever kept the other waiting less, unrated", async () => {
    const subscribe = mockPushService();
    const { people, start, settled } = await cupOf(2, { roundHours: 10 });
    const [ann, bo] = people;
    const [annsPhone, bosPhone] = [await subscribe(ann), await subscribe(bo)];
    const { tableId } = matchOf(await start(), ann);
    // The last notices would otherwise be sent once the mock had gone.
    onTestFinished(async () => {
      await env.DB.prepare("DELETE FROM subscriptions").run();
      await runInDurableObject(stubOf(tableId), (table) => table.alarm());
    });
    await runAlarm(tableId);
    expect(bosPhone.notices).toMatchObject([
      { title: "Your game of Pool is ready", body: "For Bo. Against Ann, in Spring Cup." },
    ]);
    await okay(ann.move(tableId, MISS));
    travel(6 * HOUR);
    // A foul gives two visits.
    while ((await bo.table(tableId)).waitingOn[0] === 1) await okay(bo.move(tableId, MISS));
    travel(2.1 * HOUR);
    await runAlarm(tableId);
    expect(annsPhone.titles().at(-1)).toBe("Your time is nearly up at Pool");
    expect((await ann.table(tableId)).context.waited.map((ms) => Math.round(ms / HOUR))).toEqual([2, 6]);
    // Ann is the one being waited for, and the hours after the end are not held against her.
    travel(20 * HOUR);
    expect((await settled()).rounds[0].matches).toMatchObject([{ winner: ann.id, decided: "time" }]);
    expect((await ann.table(tableId)).ending).toEqual({ reason: "late", seat: 1 });
    expect(await ratingAt(ann, tableId)).toMatchObject({ reason: "unrated.forfeit" });
  });

  test.each([
    ["left", ({ path }, ann) => okay(ann.post(`${path}/leave`, {}))],
    ["removed", ({ path, olga }, ann) => okay(olga.delete(`${path}/players/${ann.id}`))],
    ["banned", (_, ann) => ban(ann)],
  ])("someone who has %s forfeits, unrated", async (out, act) => {
    const cup = await cupOf(2);
    const [ann, bo] = cup.people;
    const { tableId } = matchOf(await cup.start(), ann);
    await bothMove(tableId, cup.people);
    await act(cup, ann);
    expect(await cup.settled()).toMatchObject({
      winner: { id: bo.id },
      players: [{ out }, {}],
      rounds: [{ matches: [{ decided: "forfeit" }] }],
    });
    expect((await bo.table(tableId)).result.places).toEqual([2, 1]);
    expect(await ratingAt(bo, tableId)).toMatchObject({ reason: "unrated.forfeit" });
  });

  test("a match that is played is rated, and has no rematch and no computer", async () => {
    const { people, start } = await cupOf(2);
    const [ann, bo] = people;
    const { tableId } = matchOf(await start(), ann);
    expect(await why(ann.put(`/tables/${tableId}/seats/0`, bot(8)))).toBe("403 table.no-stand-in-in-match");
    await bothMove(tableId, people);
    await concede(ann, tableId);
    expect(await ratingAt(bo, tableId)).toMatchObject({ before: 1500 });
    expect(await why(bo.post(`/tables/${tableId}/rematch`, {}))).toBe("403 table.no-rematch-of-match");
  });
});

describe("a series", () => {
  test("deals everyone the same, and shows nothing of an attempt to anyone who has still to play", async () => {
    const { id, people, olga, start, settled } = await cupOf(3, { ...WORDS, rounds: 2, roundHours: 1 });
    const [ann, bo, cy] = people;
    const begun = await start();
    const [anns, bos] = people.map((player) => matchOf(begun, player).tableId);
    expect((await okay(ann.get("/me/tables"))).tables).toMatchObject([
      { id: anns, yourTurn: true, solo: false },
    ]);
    const { board } = (await okay(ann.move(anns, { type: "start" }))).state;
    const done = await okay(ann.move(anns, { type: "stop" }));
    expect(done).toMatchObject({ replayOpen: false, scores: [{ reason: "unranked.tournament" }] });
    await runAlarm(anns);

    for (const viewer of [bo, olga, stranger]) {
      for (const part of ["", "/moves"])
        expect(await why(viewer.get(`/tables/${anns}${part}`))).toBe("403 table.sealed");
      const socket = request("GET", `/api/tables/${anns}/socket`, {
        token: viewer.token,
        headers: { Upgrade: "websocket" },
      });
      expect(await why(socket)).toBe("403 table.sealed");
      expect(await why(viewer.get(`/tables/${anns}/replay`))).toBe("403 table.replay-shut");
      expect((await okay(viewer.get(`/players/${ann.id}/tables`))).tables).toEqual([]);
      const cup = await settled(viewer);
      expect(cup.rounds[0].matches[0]).toEqual({
        slot: 0,
        players: [ann.id],
        tableId: anns,
        winner: null,
        decided: "play",
      });
      expect(ranks(cup)).toEqual(["1. Ann 0", "1. Bo 0", "1. Cy 0"]);
    }
    expect(await why(bo.delete(`/tables/${anns}/claims`))).toBe("403 table.sealed");
    expect((await okay(bo.get(`/players/${ann.id}`))).bests).toEqual([]);
    expect((await settled(ann)).rounds[0].matches[0].scores).toEqual([0]);
    expect((await okay(bo.move(bos, { type: "start" }))).state.board).toEqual(board);

    await okay(bo.move(bos, { type: "stop" }));
    travel(HOUR);
    await settled();
    const second = await settled();
    expect(ranks(second)).toEqual(["1. Ann 3", "1. Bo 3", "3. Cy 0"]);
    expect((await cy.table(anns)).state.board).toEqual(board);
    expect((await okay(stranger.get(`/tables/${anns}/replay`))).game).toBe("words");
    expect((await okay(cy.get(`/players/${ann.id}/tables`))).tables).toMatchObject([{ id: anns }]);
    expect((await okay(cy.move(matchOf(second, cy).tableId, { type: "start" }))).state.board).not.toEqual(
      board,
    );
    expect(await cupAlarm(id)).toBe(second.rounds[1].endsAt);
  });

  test("passes its options to Hopper, and counts a run that the round's end cuts short", async () => {
    const request = {
      game: "hopper",
      format: "series",
      rounds: 1,
      roundHours: 0.25,
      options: { speed: "slow" },
    };
    const { people, start, settled } = await cupOf(2, request);
    const { tableId } = matchOf(await start(), people[1]);
    expect((await okay(people[1].move(tableId, { type: "start" }))).options.speed).toBe("slow");
    travel(HOUR);
    expect(ranks(await settled())).toEqual(["1. Bo 2", "2. Ann 0"]);
  });
});

describe("the organiser", () => {
  test("can set a start, which waits for them if too few have entered", async () => {
    const startsAt = Date.now() + DAY;
    const [full, empty] = [await cupOf(2, { startsAt }), await cupOf(1, { startsAt })];
    expect(await cupAlarm(full.id)).toBe(startsAt);
    travel(DAY);
    expect(underWay(await full.settled())).toHaveLength(1);
    expect(await empty.settled()).toMatchObject({
      status: "open",
      startsAt: null,
      log: [{ action: "postponed" }],
    });
    expect(await cupAlarm(empty.id)).toBeNull();
  });

  test("removes, extends and settles in everyone's sight, and doing so twice is doing so once", async () => {
    const { path, olga, people, start, settled } = await cupOf(3);
    const [ann, bo, cy] = people;
    const twice = async (send) => [await okay(send()), await okay(send())][1];
    await twice(() => olga.delete(`${path}/players/${cy.id}`));
    expect(await why(cy.post(`${path}/join`, {}))).toBe("403 tournament.you-were-removed");
    expect(await homeOf(cy)).toEqual([]);
    await start();
    const begun = await start();
    const [{ tableId }, endsAt] = [matchOf(begun, ann), begun.rounds[0].endsAt + DAY];
    await twice(() => olga.post(`${path}/extend`, { round: 0, endsAt }));
    expect((await okay(ann.get("/me/tables"))).tables[0].deadline).toBe(endsAt);
    travel(3.5 * DAY);
    expect((await settled()).status).toBe("playing");
    await twice(() => olga.post(`${path}/settle`, { round: 0, slot: 0, winner: ann.id }));
    expect((await bo.table(tableId)).ending).toEqual({ reason: "forfeit", seat: 1 });
    expect(await settled()).toMatchObject({
      winner: { id: ann.id },
      log: [
        { action: "removed", name: "Cy" },
        { action: "started" },
        { action: "extended", endsAt },
        { action: "settled", name: "Ann" },
      ],
    });
  });

  test("cancels: games not begun are cleared away, and the rest may be played out", async () => {
    const { id, path, olga, people, start, settled } = await cupOf(4);
    const [ann, bo] = people;
    const begun = await start();
    const [anns, bos] = [ann, bo].map((player) => matchOf(begun, player).tableId);
    await okay(ann.move(anns, MISS));
    expect(await okay(olga.post(`${path}/cancel`, {}))).toMatchObject({
      status: "finished",
      cancelled: true,
      winner: null,
    });
    expect((await okay(bo.get("/me/tables"))).tables).toEqual([]);
    expect(await why(bo.get(`/tables/${bos}`))).toBe("404 table.no-table");
    expect(await ann.table(anns)).toMatchObject({ status: "playing", deadline: null });
    await concede(ann, anns);
    expect((await settled()).rounds[0].matches).toMatchObject([
      { tableId: anns, winner: null },
      { tableId: null },
    ]);
    expect([await cupAlarm(id), await alarmOf(anns)]).toEqual([null, null]);
  });

  test("or anyone who played runs it again with one request, and all who ask get the same one", async () => {
    const { path, olga, people, start, settled } = await cupOf(2, { roundHours: 2, options: { frames: 5 } });
    const [ann, bo] = people;
    const { tableId } = matchOf(await start(), ann);
    expect(await why(ann.post(`${path}/again`, {}))).toBe("409 tournament.again-too-soon");
    await concede(ann, tableId);
    const next = await okay(ann.post(`${path}/again`, {}));
    expect(next).toMatchObject({
      status: "open",
      roundHours: 2,
      options: { frames: 5 },
      organiser: { id: ann.id },
    });
    await okay(olga.post(`${path}/again`, {}));
    expect(await okay(bo.post(`${path}/again`, {}))).toMatchObject({
      id: next.id,
      players: [{ id: ann.id }, { id: bo.id }],
    });
    expect([(await settled(bo)).next, (await settled()).next]).toEqual([next.id, null]);
    expect(await why((await newPlayer()).post(`${path}/again`, {}))).toBe("403 tournament.again-by-outsider");
  });

  test("is not succeeded by someone whom they removed", async () => {
    const { path, olga, people, start } = await cupOf(2);
    await start();
    expect((await okay(olga.delete(`${path}/players/${people[1].id}`))).status).toBe("finished");
    expect(await why(people[1].post(`${path}/again`, {}))).toBe("403 tournament.you-were-removed");
    expect((await okay(olga.get(path))).next).toBe(null);
  });
});

describe("bad input", () => {
  test.each([
    [{ format: "series" }, "tournament.wrong-format"],
    [{ game: "words" }, "tournament.wrong-format"],
    [{ game: "hopper", format: "league" }, "tournament.wrong-format"],
    [{ options: { mode: "speed" } }, "tournament.fixed-option"],
    [{ options: { frames: 2 } }, "pool.even-frames"],
    [{ ...WORDS, options: { daily: true } }, "tournament.fixed-option"],
    [{ ...WORDS, options: { board: "abcdefghijklmnop" } }, "tournament.fixed-option"],
    [{ ...WORDS, rounds: 31 }, "request.invalid-field"],
    [{ rounds: 2 }, "tournament.rounds-follow"],
    [{ roundHours: 0.2 }, "request.invalid-field"],
    [{ startsAt: 1 }, "tournament.bad-start"],
    [{ name: " " }, "account.name-empty"],
  ])("%j makes nothing", async (fields, reason) => {
    const olga = await newPlayer();
    expect(await why(olga.post("/tournaments", { ...POOL, ...fields }))).toBe(`400 ${reason}`);
    expect(await homeOf(olga)).toEqual([]);
  });

  test("each refusal has its reason, and changes nothing", async () => {
    const { path, olga, people, start, settled } = await cupOf(20, { format: "league" });
    const [[ann], late] = [people, await newPlayer()];
    expect(await why(late.post(`${path}/join`, {}))).toBe("409 tournament.full");
    const { revision, rounds } = await start();
    const [{ players, slot }] = rounds[0].matches;
    for (const [answer, expected] of [
      [late.post(`${path}/join`, {}), "409 tournament.started"],
      [stranger.post(`${path}/join`, {}), "401 account.no-identity"],
      [ann.post(`${path}/start`, {}), "403 tournament.organiser-only"],
      [ann.post(`${path}/cancel`, {}), "403 tournament.organiser-only"],
      [ann.delete(`${path}/players/${ann.id}`), "403 tournament.organiser-only"],
      [
        ann.post(`${path}/extend`, { round: 0, endsAt: rounds[0].endsAt + 1 }),
        "403 tournament.organiser-only",
      ],
      [ann.post(`${path}/settle`, { round: 0, slot, winner: players[0] }), "403 tournament.organiser-only"],
      [
        olga.post(`${path}/extend`, { round: 0, endsAt: rounds[0].endsAt - 1 }),
        "400 tournament.bad-extension",
      ],
      [
        olga.post(`${path}/extend`, { round: 1, endsAt: rounds[2].endsAt }),
        "409 tournament.round-not-under-way",
      ],
      [olga.post(`${path}/settle`, { round: 0, slot, winner: late.id }), "400 tournament.not-in-match"],
      [olga.post(`${path}/settle`, { round: 1, slot, winner: ann.id }), "409 tournament.match-not-under-way"],
      [olga.delete(`${path}/players/${late.id}`), "404 tournament.no-entrant"],
      [late.post("/tournaments/0000000000/join", {}), "404 tournament.no-tournament"],
    ])
      expect(await why(answer)).toBe(expected);
    expect((await settled()).revision).toBe(revision);
    const few = await cupOf(2, { format: "league" });
    expect(await why(few.olga.post(`${few.path}/start`, {}))).toBe("409 tournament.too-few");
    expect((await cupStub("0000000000").dump()).ok).toBe(false);
  });
});

describe("its people", () => {
  test("a rename reaches it, and a deletion leaves neither name nor id", async () => {
    const { id, path, olga, people, start, settled } = await cupOf(3);
    const [ann, bo, cy] = people;
    await okay(olga.delete(`${path}/players/${cy.id}`));
    await start();
    await okay(ann.patch("/me", { name: "Anna" }));
    expect((await settled()).players[0].name).toBe("Anna");
    const { cursor } = await okay(ann.get("/me/export"));
    expect(await okay(ann.get(`/me/export?cursor=${cursor}`))).toMatchObject({
      tournaments: [{ id, entry: { name: "Anna" }, matches: [{ round: 0 }] }],
      cursor: null,
    });
    for (const player of [ann, cy, olga]) await okay(player.delete("/me"));
    expect(await settled()).toMatchObject({
      organiser: null,
      winner: { id: bo.id },
      players: [{ name: "Former player" }, {}],
    });
    const held = JSON.stringify([
      await cupStub(id).dump(),
      (await env.DB.prepare("SELECT * FROM entries").all()).results,
    ]);
    for (const trace of [ann.id, cy.id, olga.id, '"Anna"', '"Cy"', '"Olga"'])
      expect(held).not.toContain(trace);
    await okay(bo.delete("/me"));
    expect(await env.DB.prepare("SELECT winner_id FROM tournaments WHERE id = ?").bind(id).first()).toEqual({
      winner_id: null,
    });
  });

  test("one that loses its organiser before the start passes to its first entrant", async () => {
    const { path, olga, people } = await cupOf(2);
    await okay(olga.delete("/me"));
    expect((await okay(people[0].post(`${path}/start`, {}))).status).toBe("playing");
  });

  test("a club's is made and entered by its members, and is on its page with its winner", async () => {
    const { club, people, path: clubPath } = await clubOf("Ann", "Bo");
    const [[ann, bo], outsider] = [people, await newPlayer()];
    expect(await why(outsider.post("/tournaments", { ...POOL, club: club.id }))).toBe("404 club.no-club");
    const { id, path, start, settled } = await cupOf(0, { club: club.id }, bo);
    expect(await why(outsider.post(`${path}/join`, {}))).toBe("403 tournament.members-only");
    expect(await settled(outsider)).toMatchObject({ membersOnly: true, club: null });
    expect(await settled(bo)).toMatchObject({ membersOnly: true, club: club.id });
    const shown = async () => (await okay(ann.get(`${clubPath}/page`))).tournaments;
    expect(await shown()).toMatchObject([{ id, status: "open" }]);
    for (const player of people) await okay(player.post(`${path}/join`, {}));
    await concede(bo, matchOf(await start(), bo).tableId);
    await settled();
    expect(await shown()).toMatchObject([{ id, winner: { name: "Ann" } }]);
  });

  test("its link admits to a closed site until it starts, and a match's never does", async () => {
    const { id, people, start } = await cupOf(2);
    env.ADMIN_TOKEN = "operator";
    const close = (closed) => okay(client("operator").patch("/admin/site", { closed }));
    await close(true);
    onTestFinished(() => close(false));
    await okay(stranger.post("/players", { name: "New", tournament: id }));
    const { tableId } = matchOf(await start(), people[0]);
    for (const invitation of [{ tournament: id }, { table: tableId }])
      expect(await why(stranger.post("/players", { name: "New", ...invitation }))).toBe(
        "403 account.site-closed",
      );
  });

  test("entering is paid for by the tables that it could make in a day", async () => {
    const used = async (request) =>
      (await okay((await cupOf(1, request)).people[0].get("/me/export"))).usedToday.rows;
    expect(
      (await used({ ...WORDS, rounds: 30, roundHours: 1 })) - (await used({ ...WORDS, rounds: 30 })),
    ).toBe(23 * 50);
  });
});

test("its link unfurls with its name as text, and its page reads no row of D1", async () => {
  const { path } = await cupOf(2, { name: 'The <b>"Oaks"</b> winter knockout' });
  const { status, text } = await request("GET", path);
  expect(status).toBe(200);
  expect(text).toContain('content="The &#60;b&#62;&quot;Oaks&quot;&#60;/b&#62; winter knockout"');
  expect(text).toContain("A Pool knockout. Open the link, type a name and you are in.");
  expect(await countD1Rows(() => okay(stranger.get(path)))).toEqual({ read: 0, written: 0 });
});

test("its socket sends each change", async () => {
  const { path, start } = await cupOf(2);
  const { webSocket } = await request("GET", `/api${path}/socket`, { headers: { Upgrade: "websocket" } });
  const heard = [];
  webSocket.addEventListener("message", ({ data }) => void heard.push(JSON.parse(data).tournament));
  webSocket.accept();
  const { revision } = await start();
  await expect.poll(() => heard.at(-1)?.revision).toBe(revision);
  expect([heard[0].status, underWay(heard.at(-1)).length]).toEqual(["open", 1]);
  webSocket.close(1000);
});

test("the largest series fits its row, whatever the script of its names", async () => {
  const { id, start } = await cupOf(2, { ...WORDS, rounds: 30 });
  await start();
  const { value: state } = await cupStub(id).dump();
  const [[match], entrants] = [
    state.rounds[0].matches,
    Array.from({ length: 200 }, (_, i) => ({ id: `${i}`.padStart(16, "0"), name: "Ω".repeat(24) })),
  ];
  const games = [{ ...match.games[0], over: "reported", told: { endsAt: Date.now(), sealed: false } }];
  const result = { winner: null, by: "resignation", scores: [100_000] };
  const round = {
    endsAt: Date.now(),
    matches: entrants.map((_, seed) => ({ players: [seed], games, result })),
  };
  await cupStub(id).restore(id, {
    ...state,
    entrants,
    rounds: Array(30).fill(round),
    finishedAt: Date.now(),
  });
  await evictCup(id);
  expect((await cupStub(id).dump()).value.entrants).toEqual(entrants);
  expect(
    await runInDurableObject(cupStub(id), (_, { storage }) => storage.kv.get("tournament").byteLength),
  ).toBeLessThan(1.5e6);
});
