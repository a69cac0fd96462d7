// Every game, every way of ending or leaving it, and everyone who may look: the words must match the facts.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { whiteOf } from "#games/pool/balls.ts";
import { towards } from "#games/pool/bot/aims.ts";
import { wrap } from "#games/pool/physics/maths.ts";
import { pottedIn } from "#games/pool/shot.ts";
import { played } from "../../games/pool/potter.ts";
import { expect, test } from "../fixtures.ts";
import { api, status } from "../steps.ts";

const [ME, OPEN, BOT] = [{ kind: "me" }, { kind: "open" }, { kind: "bot", level: 1 }];

/** The quickest end to a frame: a shot that pots the black too early, or failing that one that scatters the balls. */
function shotAtBlack({ state: { balls, call } }) {
  if (call === "nominate") return { type: "nominate", colour: "red" };
  const direct = towards(
    whiteOf(balls),
    balls.find(({ colour }) => colour === "black"),
  );
  const shots = Array.from({ length: 40 }, (_, i) => ({
    type: "shot",
    angle: wrap(direct + (i % 2 ? i : -i) * 60),
    power: 1000,
  }));
  return (
    shots.find((shot) => pottedIn(played(balls, shot)).some(({ colour }) => colour === "black")) ?? shots[0]
  );
}

/** Ann has seat 0. Bo has seat 1, and is waited on first. `turn` is what a player sends when waited on. */
const GAMES = {
  spheres: { options: { turns: 1, first: 1 }, seats: [ME, OPEN, BOT, BOT], turn: () => [{ square: 12 }] },
  pool: { options: { first: 1 }, seats: [ME, OPEN], turn: (table) => [shotAtBlack(table)] },
  words: { seats: [ME, OPEN], turn: () => [{ type: "start" }, { type: "stop" }] },
  hopper: { seats: [ME, OPEN], turn: () => [{ type: "start" }, { type: "quit" }] },
};
const [IN_TURNS, AT_ONCE] = [
  ["spheres", "pool"],
  ["words", "hopper"],
];

/**
 * `act` happens while everyone is looking. `says` is what the others are told of Bo's seat, and `saysToBo` what he
 * is. If the game goes on, it is then played out, or else ended by `finish`, and `ending` is the table's own reason.
 */
const WAYS = {
  "played out": { act: (at) => at.playOut(), departure: null, ending: "played" },
  resigned: {
    act: (at) => at.post("bo", "resign"),
    departure: "resigned",
    says: "Bo resigned.",
    saysToBo: "You resigned",
  },
  late: {
    games: IN_TURNS,
    turnHours: 0.0001,
    act: (at) => at.onceLate("resign"),
    departure: "late",
    says: "Bo ran out of time.",
    saysToBo: "You ran out of time",
  },
  "late, and handed to the computer": {
    games: IN_TURNS,
    turnHours: 0.0001,
    act: (at) => at.onceLate("bot"),
    departure: "late",
    says: "Bo ran out of time, and the computer took over.",
    saysToBo: "You ran out of time, and the computer took over.",
    finish: (at) => at.post("ann", "resign").then(() => at.playOut()),
  },
  "handed to the computer": {
    games: IN_TURNS,
    act: (at) => at.put("bo", "seats/1", BOT),
    departure: "handed-over",
    says: "Bo handed their seat to the computer.",
    saysToBo: /The computer is playing for you|You handed your seat to the computer/,
    finish: (at) => at.post("ann", "resign").then(() => at.playOut()),
  },
  removed: {
    act: (at) => at.put("ann", "seats/1", OPEN),
    departure: "removed",
    says: "The host removed a player.",
    isAnnsDoing: true,
    saysToBo: "The host removed you from this table.",
    finish: (at) => at.post("ann", "resign"),
    ending: "resigned",
  },
  closed: {
    games: AT_ONCE,
    async act(at) {
      await at.playOut(["bo"]);
      await at.move("ann", { type: "close" });
    },
    departure: null,
    ending: "closed",
    says: "Ann closed the table.",
    saysToAnn: "You closed the table.",
    saysToBo: "Ann closed the table.",
  },
  banned: {
    act: (at) => at.banBo(),
    departure: "banned",
    says: "Bo was removed by the operator.",
    losesBo: true,
  },
  deleted: {
    act: (at) => api(at.pages.bo, "DELETE", "/me"),
    departure: "deleted",
    says: "A player deleted their account.",
    losesBo: true,
  },
};

/** What was once said of people who had left, or of games that were cut short. */
const UNTRUE = /Open seat (wins|won)|wins 0–|Bo is playing|Waiting for Bo|Tell Bo|Yet to play/;
const PROMPTING = /Your turn|Tell Ann|Shake the dice|invites you/;

function actionsAt(id, game, pages, server) {
  const call =
    (method) =>
    (who, path, body = {}) =>
      api(pages[who], method, `/tables/${id}/${path}`, body);
  const at = {
    pages,
    post: call("POST"),
    put: call("PUT"),
    read: () => api(pages.ann, "GET", `/tables/${id}`),
    move: (who, move) => at.post(who, "moves", { id: crypto.randomUUID(), move }),
    async onceLate(action) {
      await expect.poll(async () => (await at.read()).late).toBe(1);
      await at.post("ann", "late", { action });
    },
    async banBo() {
      const token = readFileSync(join(server.data, "admin-token"), "utf8").trim();
      const answer = await pages.watcher.request.patch(
        `/api/admin/players/${(await at.read()).seats[1].playerId}`,
        {
          data: { banned: true },
          headers: { Authorization: `Bearer ${token}` },
        },
      );
      expect(answer.ok()).toBe(true);
    },
    /** Until the game is over, or waits only on people who are not among `players`. */
    async playOut(players = ["ann", "bo"]) {
      for (let table = await at.read(); !table.result; table = await at.read()) {
        const people = table.waitingOn.filter((seat) => table.seats[seat].kind === "player");
        const who = people.map((seat) => ["ann", "bo"][seat]).find((one) => players.includes(one));
        if (!who && people.length > 0) return;
        if (!who) await pages.ann.waitForTimeout(50);
        else for (const move of GAMES[game].turn(table)) await at.move(who, move);
      }
    },
  };
  return at;
}

/** Who won, from the places alone, as it is put to whoever has `own`. */
function verdictFor(own, { result: { places }, seats }) {
  const placed = places.filter((place) => place !== null);
  const winners = places.flatMap((place, seat) => (place === 1 ? [seat] : []));
  const stayed = seats.filter((seat, i) => places[i] !== null && !seat.resigned);
  if (placed.length < 2 || stayed.length === 0) return /Game over/;
  if (winners.every((seat) => !seats[seat].playerId && seats[seat].kind === "bot"))
    return own === undefined ? /The computer won/ : new RegExp(`You came ${places[own]}`);
  if (winners.length > 1) return winners.includes(own) ? /You tied for first/ : /A tie for/;
  return winners[0] === own ? /You won/ : new RegExp(`${seats[winners[0]].name} won`);
}

/** Everything that a page shows, once any moves on screen have been skipped. Names are set apart by unseen marks. */
const wordsOn = (page) =>
  expect.poll(
    () =>
      page.evaluate(() => {
        document.querySelector('[aria-label="Skip"]')?.click();
        return document.querySelector("main")?.textContent.replace(/[\u2066-\u2069]/g, "") ?? "";
      }),
    { intervals: [100] },
  );

async function expectSaid(page, ...lines) {
  for (const line of lines.filter(Boolean)) await wordsOn(page).toMatch(line);
}

/** Once the app is loaded it is kept, and led to each table as a link would lead it. */
async function open(page, id) {
  const connected = page.waitForEvent("websocket", (socket) => socket.url().includes(id));
  if (page.url() === "about:blank") await page.goto(`/t/${id}`);
  else
    await page.evaluate((path) => {
      history.pushState(null, "", path);
      dispatchEvent(new PopStateEvent("popstate"));
    }, `/t/${id}`);
  await connected;
  await expect(status(page)).toBeVisible();
}

async function checkEnding(game, way, pages, server) {
  const { ann, bo, watcher } = pages;
  const { turn: _, ...request } = GAMES[game];
  const { id } = await api(ann, "POST", "/tables", { game, ...request, turnHours: way.turnHours });
  const at = actionsAt(id, game, pages, server);
  await at.post("bo", "join");
  await Promise.all([ann, bo, watcher].map((page) => open(page, id)));
  await way.act(at);
  await expect.poll(async () => (await at.read()).departures[1]).toBe(way.departure);

  if (!(await at.read()).result) {
    await expectSaid(watcher, way.says);
    if (!way.isAnnsDoing) await expectSaid(ann, way.says);
    if (!way.losesBo) await expectSaid(bo, way.saysToBo);
    if (!way.losesBo) await wordsOn(bo).not.toMatch(PROMPTING);
    await (way.finish ? way.finish(at) : at.playOut());
  }

  const table = await at.read();
  expect(table.departures[1]).toBe(way.departure);
  if (way.ending) expect(table.ending.reason).toBe(way.ending);
  const isContest = table.result.places.filter((place) => place !== null).length > 1;
  const saysToAnn = way.saysToAnn ?? way.says;
  await expectSaid(ann, isContest && verdictFor(0, table), saysToAnn);
  await expectSaid(watcher, isContest && verdictFor(undefined, table), way.says);
  if (!way.losesBo)
    await expectSaid(
      bo,
      isContest && verdictFor(table.seats[1].kind === "open" ? undefined : 1, table),
      way.saysToBo,
    );
  for (const page of [ann, watcher]) await wordsOn(page).not.toMatch(UNTRUE);

  // Whoever did not end the game comes back to it from Home.
  const away = [
    [ann, 0, saysToAnn],
    [bo, 1, way.saysToBo],
  ].slice(0, way.losesBo || way.isAnnsDoing ? 1 : 2);
  for (const [page, seat, says] of away) {
    if (!(await api(page, "GET", `/tables/${id}`)).unseen) continue;
    const isListed = async () =>
      (await api(page, "GET", "/me/tables")).tables.some((row) => row.id === id && row.unseen);
    await expect.poll(isListed, { intervals: [200] }).toBe(true);
    await page.getByRole("link", { name: "Home" }).press("Enter");
    const row = page.locator(`a[href="/t/${id}"]`);
    await expect(row).toContainText(verdictFor(seat, table));
    // A row has no full stop at its end.
    await expectSaid(page, typeof says === "string" ? says.replace(/\.$/, "") : says);
    await row.press("Enter");
    await expect(status(page)).toBeVisible();
    await expectSaid(page, isContest && verdictFor(seat, table), says);
    pages.returns++;
  }

  await watcher.getByRole("link", { name: "Replay" }).press("Enter");
  await expectSaid(watcher, /replay/i, isContest && verdictFor(undefined, table), way.says);
  await wordsOn(watcher).not.toMatch(/Open seat (wins|won)|wins 0–/);
}

for (const game of Object.keys(GAMES))
  test(`however ${game} ends, everyone is told the same true thing`, async ({ visitor, server }) => {
    test.slow();
    const calm = { reducedMotion: "reduce" };
    const [ann, bo, watcher] = await Promise.all(
      ["desktop", "phone", "desktop"].map((device) => visitor(device, calm)),
    );
    const pages = { ann, bo, watcher, returns: 0 };
    await api(ann, "POST", "/players", { name: "Ann" });
    await api(bo, "POST", "/players", { name: "Bo" });
    // A page that cannot say what it has seen leaves each table on Home, as if its player had been away.
    for (const page of [ann, bo]) await page.route("**/seen", (route) => route.abort());

    for (const [name, way] of Object.entries(WAYS).filter(([, { games }]) => games?.includes(game) ?? true))
      await test.step(name, async () => {
        await checkEnding(game, way, pages, server);
        if (!way.losesBo) return;
        await bo.goto("about:blank");
        await bo.context().clearCookies();
        await api(bo, "POST", "/players", { name: "Bo" });
      });
    expect(pages.returns).toBeGreaterThan(1);

    await test.step("cancelled", async () => {
      const { turn: _, ...request } = GAMES[game];
      const { id } = await api(ann, "POST", "/tables", { game, ...request });
      await Promise.all([ann, watcher].map((page) => open(page, id)));
      await api(ann, "DELETE", `/tables/${id}`);
      await Promise.all([
        bo.goto(`/t/${id}`),
        expectSaid(ann, /host cancelled it/),
        expectSaid(watcher, /host cancelled it/),
      ]);
      await expectSaid(bo, /host cancelled it/);
    });
  });
