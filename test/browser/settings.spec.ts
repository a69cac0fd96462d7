// Every page, with the settings that people have on their own devices. SCREENSHOTS names a folder to keep pictures in.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { current } from "#games/list.ts";
import { expect, test } from "./fixtures.ts";
import { findLayoutFaults } from "./layout-faults.ts";
import { button, referee, rewriteView } from "./pool/pool-steps.ts";
import { api, chooseFromMenu } from "./steps.ts";

const SETTINGS = [
  { name: "320 px", width: 320, height: 568, font: 16, forcedColors: "none" },
  { name: "200% text on a desktop", width: 1280, height: 800, font: 32, forcedColors: "none" },
  { name: "200% text and forced colours", width: 390, height: 844, font: 32, forcedColors: "active" },
];
const GAMES = current.map(({ game }) => game.id);
const [HOST, GUEST] = ["Alexandria Montgomery", "Bartholomew Okonkwo"];

/** Lines of a table's fixed frame that end early when a name in them is long, so that the game keeps its room. */
const SHORTENED = [
  /^cut off: "Alexandria Montgomery" in \.frame-heading$/,
  /^cut off: "Tell Bartholomew Okonkwo" in \.dock$/,
];

test.use({ reducedMotion: "reduce", colorScheme: "dark" });
test.slow();

/** Checks what the page now shows under each setting. */
async function sweep(page, what) {
  await expect(page.locator(".spinner")).toHaveCount(0);
  const device = await page.context().newCDPSession(page);
  const faults = [];
  for (const { name, width, height, font, forcedColors } of SETTINGS) {
    await device.send("Page.setFontSizes", { fontSizes: { standard: font } });
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ forcedColors });
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    expect(await page.evaluate(() => getComputedStyle(document.documentElement).fontSize)).toBe(`${font}px`);
    const found = (await page.evaluate(findLayoutFaults)).filter(
      (fault) => !SHORTENED.some((known) => known.test(fault)),
    );
    if (forcedColors === "active") found.push(...(await findAxeFaults(page)));
    faults.push(...found.map((fault) => `${what}, ${name}: ${fault}`));
    if (process.env.SCREENSHOTS) await photograph(page, `${what} ${name}`);
  }
  expect.soft(faults).toEqual([]);
}

/** A full-page screenshot would put the font size back, so the window is made as tall as the page. */
async function photograph(page, name) {
  const height = await page.evaluate(() => document.documentElement.scrollHeight);
  await page.setViewportSize({ width: page.viewportSize().width, height });
  await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name.replace(/\W+/g, "-")}.png`) });
}

/** Axe reads the colours that were asked for, and not those that are forced. pages.spec.ts checks contrast. */
async function findAxeFaults(page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .disableRules("color-contrast")
    .analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

async function visit(page, path, what = path) {
  await page.goto(path, { waitUntil: "networkidle" });
  await sweep(page, what);
}

/** A table between two people with long names, and the guest's browser. */
async function seatTwo(page, visitor, game, options, seats) {
  const { id } = await api(page, "POST", "/tables", { game, options, seats });
  const guest = await visitor();
  await api(guest, "POST", "/players", { name: GUEST });
  await api(guest, "POST", `/tables/${id}/join`, {});
  return { id, guest };
}

const styleOf = (locator, property) =>
  locator.first().evaluate((element, name) => getComputedStyle(element)[name], property);

test.beforeEach(({ page }) => api(page, "POST", "/players", { name: HOST }));

test("the pages about games", async ({ page }) => {
  for (const game of GAMES) {
    await visit(page, `/how/${game}`);
    await page.goto(`/new/${game}`);
    await page.locator("summary").click();
    await sweep(page, `/new/${game}`);
  }
});

test("the pages about people, and the operator's, under a long site name", async ({
  page,
  visitor,
  server,
}) => {
  const token = readFileSync(join(server.data, "admin-token"), "utf8").trim();
  const nameSite = async (name) => {
    const headers = { Authorization: `Bearer ${token}` };
    await expect(await page.request.patch("/api/admin/site", { headers, data: { name } })).toBeOK();
  };
  const { id, guest } = await seatTwo(page, visitor, "pool", { first: 0 });
  const tap = { id: "1", move: { type: "shot", angle: 0, power: 5 } };
  for (const player of [page, guest]) await api(player, "POST", `/tables/${id}/moves`, tap);
  await api(guest, "POST", `/tables/${id}/resign`, {});
  await seatTwo(page, visitor, "spheres");
  const { player } = await api(page, "GET", "/me");
  await nameSite("Montgomery Family Games");
  try {
    for (const path of ["/", "/leaderboards", "/leaderboards/pool-rating", "/me", "/sign-in", "/nowhere"])
      await visit(page, path);
    await expect(page.getByRole("navigation").getByText(HOST)).toHaveCSS("clip-path", "none");
    const lines = await page
      .getByRole("navigation")
      .getByText(HOST)
      .evaluate((name) => {
        const range = new Range();
        range.selectNodeContents(name);
        return range.getClientRects().length;
      });
    expect(lines, "a line for each word of the name").toBe(2);
    await visit(page, `/p/${player.id}`, "a profile");
    for (const path of ["/games/pool", "/offline", "/new/pool?way=computer", "/new/words?way=daily"])
      await visit(page, path);
    await page.goto("/admin");
    await page.getByLabel("The operator’s token").fill(token);
    await button(page, "Unlock").click();
    await expect(page.getByRole("region", { name: "Log" })).toBeVisible();
    await sweep(page, "/admin");
  } finally {
    await nameSite("Parlour");
  }
});

test("clubs and invitations: starting one, its link, its page, and challenging a member", async ({
  page,
  visitor,
}) => {
  const club = await api(page, "POST", "/clubs", { name: "The Montgomery Cousinry" });
  const guest = await visitor("desktop", { reducedMotion: "reduce" });
  await visit(guest, club.url, "a club's link");
  const { player } = await api(guest, "POST", "/players", { name: GUEST });
  await api(guest, "POST", "/clubs/join", { invite: club.invite });
  const seats = [{ kind: "me" }, { kind: "invited", playerId: player.id }];
  const invite = async () => (await api(page, "POST", "/tables", { game: "pool", seats })).id;
  const [over, underWay, waiting] = [await invite(), await invite(), await invite()];
  for (const id of [over, underWay]) await api(guest, "POST", `/tables/${id}/join`, {});
  await api(guest, "POST", `/tables/${over}/resign`, {});
  await api(guest, "POST", "/tables", { game: "words", club: club.id });
  await api(guest, "POST", "/lobby/match", { game: "hopper" });
  await api(page, "POST", "/tournaments", {
    name: "Midwinter",
    game: "pool",
    format: "league",
    club: club.id,
  });
  await visit(guest, `/t/${waiting}`, "a challenge");
  for (const path of ["/clubs", "/new"]) await visit(page, path);
  await visit(page, `/new?with=${player.id}`, "choosing a game to play with someone");
  await visit(page, "/", "Home with a club and the lobby");
  await page.goto(`/clubs/${club.id}`);
  await expect(page.getByRole("region", { name: "Recent results" })).toBeVisible();
  for (const fold of await page.locator("summary").all()) await fold.click();
  await sweep(page, "a club");
});

test("tournaments: the form, entering, each format in play, and a winner", async ({ page, visitor }) => {
  const guests = [await visitor(), await visitor()];
  for (const guest of guests) await api(guest, "POST", "/players", { name: GUEST });
  await visit(page, "/tournaments/new");
  for (const [game, format] of [
    ["words", "series"],
    ["pool", "league"],
    ["pool", "knockout"],
  ]) {
    const { id } = await api(page, "POST", "/tournaments", {
      name: "The Montgomery family’s midwinter championship",
      game,
      format,
    });
    for (const player of [...guests, page]) await api(player, "POST", `/tournaments/${id}/join`, {});
    if (format === "series") await visit(page, `/tournaments/${id}`, "an open tournament");
    await api(page, "POST", `/tournaments/${id}/start`, {});
    await page.goto(`/tournaments/${id}`);
    await page.locator("summary").click();
    await expect(button(page, "Extend")).toBeVisible();
    await sweep(page, `a ${format}`);
    if (format !== "knockout") continue;
    for (const guest of guests) await api(guest, "POST", `/tournaments/${id}/leave`, {});
    await expect(button(page, "Run it again")).toBeVisible();
    await sweep(page, "a tournament's winner");
  }
});

test("a Spheres table: an invitation, play, its menu, the end and the replay", async ({ page, visitor }) => {
  const { id } = await api(page, "POST", "/tables", { game: "spheres" });
  await api(page, "POST", `/tables/${id}/moves`, { id: "1", move: { square: 12 } });
  const guest = await visitor("desktop", { reducedMotion: "reduce" });
  await visit(guest, `/t/${id}`, "an invitation");
  await api(guest, "POST", "/players", { name: GUEST });
  await api(guest, "POST", `/tables/${id}/join`, {});
  await visit(page, `/t/${id}`, "Spheres");
  for (const part of [".hollow .sphere", ".tray-cloth"])
    expect(await styleOf(page.locator(part), "backgroundImage"), part).toContain("gradient");
  await button(page, "Table menu").click();
  await sweep(page, "the menu");
  for (const player of [guest, page]) await api(player, "POST", `/tables/${id}/resign`, {});
  await visit(page, `/t/${id}`, "Spheres over");
  await visit(page, `/t/${id}/replay`, "Spheres replay");
});

test("a Pool table: a foul, the keys, the replay, and playing alone", async ({ page, visitor }) => {
  const { id, guest } = await seatTwo(page, visitor, "pool", { first: 1, frames: 3 });
  await api(guest, "POST", `/tables/${id}/moves`, { id: "1", move: { type: "shot", angle: 0, power: 5 } });
  await page.goto(`/t/${id}`);
  await expect(referee(page)).toContainText("Free shot B");
  await expect(page.locator(".pool-flash")).toBeHidden();
  await page.getByRole("button", { name: /^Spin and/ }).click();
  await sweep(page, "Pool");
  for (const part of [".pool-power", ".pool-wheel", ".pool-face"])
    expect(await styleOf(page.locator(part), "backgroundImage"), part).toContain("gradient");
  await chooseFromMenu(page, "Keys");
  await sweep(page, "Pool keys");
  await visit(page, `/t/${id}/replay`, "Pool replay");
  const speed = await api(page, "POST", "/tables", { game: "pool", options: { mode: "speed" } });
  await visit(page, `/t/${speed.id}`, "Pool speed");
  for (const name of ["practice", "demo"]) await visit(page, `/play/pool/${name}`);
});

test("Pool's referee has room for the longest calls, and the table does not move", async ({ page }) => {
  let call = {};
  await rewriteView(page, (view) => ({ ...view, ...call }));
  await page.setViewportSize({ width: 320, height: 568 });
  const { id } = await api(page, "POST", "/tables", { game: "pool", options: { first: 0, frames: 3 } });
  async function tableAfter(next, words) {
    call = next;
    await page.goto(`/t/${id}`);
    await expect(referee(page)).toContainText(words);
    expect((await page.evaluate(findLayoutFaults)).filter((fault) => fault.includes(".pool"))).toEqual([]);
    return page.locator(".pool-table").boundingBox();
  }
  const opening = await tableAfter({}, "To break");
  expect(await tableAfter({ call: "free-shot-s", foul: "wrong-ball" }, "Snookered")).toEqual(opening);
  await tableAfter({ call: "wins-frame", winner: 0, foul: "opponents-ball" }, "Frame to");
});

test("a Words table, before, during and after the round", async ({ page, visitor }) => {
  const { id, guest } = await seatTwo(page, visitor, "words");
  await visit(page, `/t/${id}`, "Words ready");
  await page.getByRole("button", { name: /^Shake/ }).click();
  await expect(page.locator(".words-targets")).toBeVisible();
  await sweep(page, "Words");
  await api(page, "POST", `/tables/${id}/moves`, { id: "1", move: { type: "stop" } });
  await visit(page, `/t/${id}`, "Words review");
  await api(guest, "POST", `/tables/${id}/resign`, {});
  await api(page, "POST", `/tables/${id}/moves`, { id: "2", move: { type: "close" } });
  await visit(page, `/t/${id}/replay`, "Words replay");
  await expect(button(page, "Verify")).toBeVisible();
});

test("a Hopper table", async ({ page, visitor }) => {
  const { id, guest } = await seatTwo(page, visitor, "hopper", {}, [{ kind: "me" }, { kind: "open" }]);
  await visit(page, `/t/${id}`, "Hopper");
  await button(page, "Play").click();
  await button(page, "Pause").click();
  await sweep(page, "Hopper paused");
  for (const player of [guest, page]) await api(player, "POST", `/tables/${id}/resign`, {});
  await visit(page, `/t/${id}/replay`, "Hopper replay");
});
