// Playing with no server.
import { expect, test } from "./fixtures.ts";
import { begin, button, isPlaying, panel } from "./hopper/hopper-steps.ts";
import { savedGame, startOffline } from "./offline-steps.ts";
import { hasCueOnceNominated, skipUntil } from "./pool/pool-steps.ts";
import { boardOn, takeTurn } from "./spheres/spheres-steps.ts";
import { api, chooseWay, isKept, status } from "./steps.ts";
import { finish, found, shake, type } from "./words/words-steps.ts";

const DOWNLOAD = { name: /^Download the dictionary \(\d(\.\d)? MB\)$/ };
const logLength = async (page) => (await savedGame(page)).log.length;

test.describe("after one visit, with the server stopped", () => {
  test.use({ serviceWorkers: "allow" });

  async function goOffline(page, server) {
    await isKept(page);
    await server.kill();
    await page.goto("/");
    await expect(page.getByText("The games room cannot be reached.")).toBeVisible();
    await page.getByRole("link", { name: "Play offline" }).click();
    await expect(page.getByRole("heading", { name: "Play offline" })).toBeVisible();
  }

  test("Spheres is played against the computer, reloaded and finished", async ({ page, server }) => {
    await page.goto("/");
    await goOffline(page, server);
    await startOffline(page, "Spheres", "Against the computer", async () => {
      await page.getByText("Options", { exact: true }).click();
      await page.getByLabel("Turns each").fill("2");
    });
    await takeTurn(page);
    await expect.poll(() => logLength(page)).toBe(4);
    await expect(status(page)).toHaveText("Your turn");
    const board = await boardOn(page);
    await page.goto("/");
    await page.getByRole("region", { name: "Kept on this device" }).getByRole("link").click();
    await expect.poll(() => boardOn(page)).toEqual(board);
    await takeTurn(page);
    await expect(page.getByRole("button", { name: /^Play (again|Dot next)$/ })).toBeVisible();
    expect(await logLength(page)).toBe(8);
  });

  test("Pool is played against the computer, reloaded and finished", async ({ page, server }) => {
    test.slow();
    await page.goto("/");
    await goOffline(page, server);
    await startOffline(page, "Pool", "Against the computer", () =>
      page.getByRole("radio", { name: "Minerva" }).check(),
    );
    const isOver = () => button(page, "Play again").isVisible();
    for (let turn = 0; ; turn++) {
      await skipUntil(page, async () => (await hasCueOnceNominated(page)) || isOver());
      if (await isOver()) break;
      const logged = await logLength(page);
      await button(page, "Shoot").click();
      await expect.poll(() => logLength(page)).toBeGreaterThan(logged);
      if (turn === 0) await page.reload();
    }
    await expect(status(page)).toHaveText(/won/);
  });

  test("Words is played with the dictionary that was asked for, reloaded and finished", async ({
    page,
    server,
  }) => {
    await page.goto("/offline");
    await page.getByRole("button", DOWNLOAD).click();
    await expect(page.getByText("The dictionary is on this device.")).toBeVisible();
    await goOffline(page, server);
    await startOffline(page, "Words", "Play alone");
    await expect(page.getByText("Unranked. This game is played on this device alone.")).toBeVisible();
    await shake(page);
    const [first, second] = (await savedGame(page)).setup.solution.common.filter(
      ({ length }) => length === 4,
    );
    await type(page, first);
    await expect.poll(() => logLength(page)).toBe(2);
    await page.reload();
    await expect(found(page)).toHaveCount(1);
    await type(page, second);
    await finish(page);
    await expect(status(page)).toHaveText("You scored 2 points");
  });

  test("Hopper is played, reloaded and finished", async ({ page, server }) => {
    await page.goto("/");
    await goOffline(page, server);
    await startOffline(page, "Hopper", "Play");
    await begin(page);
    await expect(status(page)).toHaveText("Stage 1 of 6 · unranked");
    await button(page, "Pause").click();
    await expect.poll(() => logLength(page)).toBeGreaterThan(1);
    await page.reload();
    await panel(page, "Paused")
      .getByRole("button", { name: /^Play on/ })
      .click();
    await isPlaying(page);
    await button(page, "Pause").click();
    await panel(page, "Paused").getByRole("button", { name: /^Quit/ }).click();
    await page.getByRole("dialog").getByRole("button", { name: "End the run" }).click();
    await expect(button(page, "Play again")).toBeVisible();
  });
});

test("when the day's quota is spent, a game that cannot be made is offered offline, and sends nothing", async ({
  page,
}) => {
  await chooseWay(page, "Spheres", "Against the computer");
  await page.getByLabel("Your name").fill("Ann");
  await page.route("/api/**", (route) =>
    route.fulfill({ status: 429, contentType: "text/html", body: "Error 1027" }),
  );
  await button(page, "Start").click();
  await expect(page.getByText("has used its free allowance for today")).toBeVisible();
  await page.getByRole("link", { name: "Play offline" }).click();
  await expect(page.getByText("Unranked. The game is played and kept on this device alone.")).toBeVisible();
  const sent = [];
  page.on("request", (request) => request.method() !== "GET" && sent.push(request.url()));
  page.on("websocket", (socket) => sent.push(socket.url()));
  await button(page, "Start").click();
  await takeTurn(page);
  await expect.poll(() => logLength(page)).toBe(4);
  expect(sent).toEqual([]);
});

test("an offline win offers the next character, and the game keeps no name of the player's", async ({
  page,
}) => {
  await api(page, "POST", "/players", { name: "Annabel" });
  await page.goto("/offline");
  await page.getByRole("button", DOWNLOAD).click();
  await expect(page.getByText("The dictionary is on this device.")).toBeVisible();
  await startOffline(page, "Words", "Against the computer");
  await shake(page);
  const longestFirst = (await savedGame(page)).setup.solution.common.sort((a, b) => b.length - a.length);
  for (const word of longestFirst.slice(0, 20)) await type(page, word);
  await finish(page);
  await api(page, "PATCH", "/me", { name: "Nan" });
  await page.goto("/me");
  await expect(page.getByText("Nan", { exact: true }).first()).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("main").getByText("Nan", { exact: true }).first()).toBeVisible();
  expect(JSON.stringify(await savedGame(page))).not.toMatch(/Annabel|Nan/);
  await button(page, "Play Dot next").click();
  await expect(page.getByRole("heading", { name: "Words · Dot · offline" })).toBeVisible();
});

test("a challenge that cannot be begun leads to offline play, which a restore does not shut", async ({
  page,
}) => {
  await api(page, "POST", "/players", { name: "Ann" });
  await page.goto("/");
  const challenge = page.getByRole("link", { name: "Pool Play" });
  await expect(challenge).toBeVisible();
  await page.route("/api/**", (route) =>
    route.fulfill({ status: 503, json: { error: { code: "unavailable", message: "Down." } } }),
  );
  await challenge.click();
  await expect(page.locator(".home-offline").getByRole("link", { name: "Play offline" })).toBeVisible();

  const error = { code: "unavailable", reason: "account.restoring", message: "A backup is being restored." };
  await page.route("/api/**", (route) => route.fulfill({ status: 503, json: { error } }));
  await startOffline(page, "Spheres", "On this device");
});

test("a finished table that is opened offline says how it ended", async ({ page, visitor }) => {
  const bo = await visitor();
  await api(page, "POST", "/players", { name: "Ann" });
  await api(bo, "POST", "/players", { name: "Bo" });
  const { id } = await api(page, "POST", "/tables", { game: "spheres", options: { duel: true, turns: 1 } });
  await api(bo, "POST", `/tables/${id}/join`, {});
  for (const [n, square] of [0, 4, 20, 24].entries())
    await api(n % 2 ? bo : page, "POST", `/tables/${id}/moves`, { id: `${n}`, move: { square } });
  await page.goto(`/t/${id}`);
  await expect(page.getByRole("link", { name: "Your rating" })).toBeVisible();

  await page.route("/api/**", (route) => route.fulfill({ status: 503, body: "" }));
  await page.routeWebSocket(/socket/, (socket) => socket.close());
  // As the service worker would, since the Worker's own page carries the table.
  await page.route(`/t/${id}`, async (route) => route.fulfill({ response: await page.request.get("/") }));
  const asked = page.waitForResponse(/landing/);
  await page.reload();
  await asked;
  await expect(page.getByText("Working out where that leaves you.")).toBeHidden();
  await expect(status(page)).toHaveText("You tied for first");
});

test("a kept game with newer rules than the page's is not called damaged", async ({ page }) => {
  await startOffline(page, "Spheres", "On this device");
  await savedGame(page, { ...(await savedGame(page)), rules: 99 });
  await page.reload();
  await expect(page.getByText("This game has newer rules")).toBeVisible();
  await expect(button(page, "Delete this game")).toBeHidden();
});

for (const [damage, spoil] of [
  [
    "an impossible move",
    (saved) => ({ ...saved, log: [{ entry: { at: 0, seat: 3, move: { square: 99 } } }] }),
  ],
  ["no setup", (saved) => ({ ...saved, setup: null })],
  ["nothing but text", () => "?"],
])
  test(`a kept game with ${damage} says so, and another is unharmed`, async ({ page }) => {
    await startOffline(page, "Hopper", "Play");
    await startOffline(page, "Spheres", "On this device");
    await savedGame(page, spoil(await savedGame(page)));
    await page.reload();
    await expect(page.getByText("What this device kept of it is damaged.")).toBeVisible();
    await button(page, "Delete this game").click();
    await page.getByRole("region", { name: "Kept on this device" }).getByRole("link").click();
    await expect(status(page)).toHaveText("Ready when you are");
  });

for (const [state, breakStorage] of [
  ["full", `IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }`],
  ["blocked", `IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); }`],
])
  test(`with storage ${state}, a game says that it is not kept, and plays on`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await startOffline(page, "Spheres", "Against the computer");
    await expect(page.getByText("storage is full or blocked")).toBeVisible();
    await takeTurn(page);
    await takeTurn(page);
  });

test("half a dictionary is refused, and can be fetched again", async ({ page }) => {
  await page.route(
    "/word-lists/*.bin",
    async (route) => route.fulfill({ body: (await (await route.fetch()).body()).subarray(0, 200_000) }),
    { times: 1 },
  );
  await page.goto("/new/words?way=alone&offline=1");
  await page.getByRole("button", DOWNLOAD).click();
  await expect(page.getByText("The dictionary did not all arrive.")).toBeVisible();
  await button(page, "Start").click();
  await expect(page.getByText("Words needs its dictionary on this device.")).toBeVisible();
  await page.getByRole("button", DOWNLOAD).click();
  await expect(page.getByText("The dictionary is on this device.")).toBeVisible();
  await button(page, "Start").click();
  await shake(page);
});
