// The parts of a table's page that every game shares, and Home's list of tables.
import { expect, test } from "../fixtures.ts";
import { square } from "../spheres/spheres-steps.ts";
import { api, chooseFromMenu, keepTapping, status, tableOf } from "../steps.ts";

const [ME, OPEN, BOT] = [{ kind: "me" }, { kind: "open" }, { kind: "bot", level: 1 }];
const SPHERES = { game: "spheres", seats: [ME, OPEN, BOT, BOT] };

const button = (page, name) => page.getByRole("button", { name, exact: true });
const confirm = (page, name) => button(page.getByRole("dialog").last(), name).click();
const prompt = (page) => page.locator(".prompt");
const post = (page, id, path, body = {}) => api(page, "POST", `/tables/${id}/${path}`, body);

async function pair(ann, bo, request = SPHERES, names = ["Ann", "Bo"]) {
  await api(ann, "POST", "/players", { name: names[0] });
  await api(bo, "POST", "/players", { name: names[1] });
  const { id } = await api(ann, "POST", "/tables", request);
  await post(bo, id, "join");
  return id;
}

test("a game that ended while a player was away stays on Home, with its chat, until they open it", async ({
  page: ann,
  visitor,
}) => {
  const bo = await visitor("phone");
  const id = await pair(ann, bo, { game: "pool" });
  await post(ann, id, "chat", { text: "Too good for me" });
  await post(ann, id, "resign");
  await bo.goto("/");
  await bo.getByRole("link", { name: /Pool with Ann.*You won.*Ann resigned.*1 new message/ }).click();
  await expect(button(bo, "Chat, 1 unread")).toBeVisible();
  await expect.poll(async () => (await tableOf(bo)).unseen).toBe(false);
  await bo.getByRole("link", { name: "Home" }).click();
  await expect(bo.getByRole("heading", { name: "Hopper" })).toBeVisible();
  await expect(bo.getByRole("link", { name: /Pool with Ann/ })).toHaveCount(0);
});

test("a rematch is withdrawn, offered again and declined, and the old link leads to it", async ({
  page: ann,
  visitor,
}) => {
  const [bo, watcher] = [await visitor("phone"), await visitor()];
  const id = await pair(ann, bo, { game: "pool" });
  await post(bo, id, "resign");
  await Promise.all([ann, bo, watcher].map((page) => page.goto(`/t/${id}`)));
  await button(ann, "Rematch").click();
  await expect(button(bo, "Join Ann’s rematch")).toBeVisible();
  await expect(watcher.getByRole("link", { name: "Watch the rematch" })).toBeVisible();
  await button(ann, "Withdraw").click();
  await confirm(ann, "Withdraw");
  await expect(ann).toHaveURL(`/t/${id}`);

  await button(bo, "Rematch").click();
  await expect(button(bo, "Withdraw")).toBeVisible();
  await ann.goto("/");
  await ann.getByRole("link", { name: /Pool with Bo.*Bo wants a rematch/ }).click();
  await expect(status(ann)).toHaveText("Bo wants a rematch");
  await button(ann, "Decline").click();
  await expect(ann).toHaveURL("/");
  await expect(prompt(bo)).toContainText("The rematch was declined.");
});

for (const [game, end] of [
  ["words", "stop"],
  ["hopper", "quit"],
])
  test(`two friends who have played ${game} see who is winning, and one press makes it final`, async ({
    page: ann,
    visitor,
  }) => {
    const bo = await visitor();
    const id = await pair(ann, bo, { game, seats: [ME, OPEN, OPEN] });
    for (const page of [ann, bo])
      for (const type of ["start", end]) await post(page, id, "moves", { id: type, move: { type } });
    await bo.goto(`/t/${id}`);
    await expect(status(bo)).toHaveText("Level so far");
    await button(bo, "Make it final").click();
    await expect(status(bo)).toHaveText("You tied for first");
    await expect(bo.getByRole("link", { name: "Replay" })).toBeVisible();
  });

test("resigning on a shared device asks whose seat it is, and says nothing of a leaderboard", async ({
  page,
}) => {
  await api(page, "POST", "/players", { name: "Ann" });
  const seats = [ME, BOT, { ...ME, name: "Kid" }, BOT];
  const { id } = await api(page, "POST", "/tables", { game: "spheres", seats });
  await page.goto(`/t/${id}`);
  await chooseFromMenu(page, "Resign");
  await page.getByRole("button", { name: /^Kid/ }).click();
  await confirm(page, "Resign");
  await expect(prompt(page)).toContainText("Kid resigned.");
  await button(page, "End the game").click();
  await confirm(page, "End the game");
  await expect(page.locator(".dock")).toContainText(
    "Kid resigned. Ann closed the table. Games on one device are not rated.",
  );
});

test("the late prompt leaves the board where it is and asks first, and the late player sees what they missed", async ({
  page: bo,
  visitor,
}) => {
  const ann = await visitor("phone");
  const id = await pair(ann, bo, { ...SPHERES, turnHours: 0.0003 });
  await bo.goto(`/t/${id}`);
  await button(bo, "Resign their seat").click();
  await confirm(bo, "Not now");
  const stage = await bo.locator(".stage").boundingBox();
  await button(bo, "Let the computer play").click();
  await expect(status(bo)).toHaveText("Your turn");
  await button(prompt(bo), "Dismiss").click();
  expect(await bo.locator(".stage").boundingBox()).toEqual(stage);

  await ann.goto(`/t/${id}`);
  await expect(prompt(ann)).toContainText("You ran out of time, and the computer took over.");
  await expect(ann.getByRole("log", { name: "Moves" })).toContainText("Computer (Ann)");
  await expect(status(ann)).toHaveText("The computer is playing for you");
  await expect(button(ann, "Take your seat back")).toBeVisible();
});

test("removing a player and handing a seat to the computer both ask first", async ({
  page: ann,
  visitor,
}) => {
  await ann.goto(`/t/${await pair(ann, await visitor())}`);
  await chooseFromMenu(ann, "Seats");
  await button(ann, "Hand to the computer").click();
  await expect(ann.getByRole("dialog").last()).toContainText("a win will not be rated");
  await confirm(ann, "Not now");
  await button(ann, "Remove").click();
  await expect(ann.getByRole("dialog", { name: "Remove Bo?" })).toBeVisible();
  expect((await tableOf(ann)).departures).toEqual([null, null, null, null]);
  await confirm(ann, "Remove");
  await expect.poll(async () => (await tableOf(ann)).departures[1]).toBe("removed");
});

test("a wrong claim is withdrawn and its name given up, and a claimant hears that a seat was taken back", async ({
  page: ann,
  visitor,
}) => {
  const [bo, cy] = [await visitor(), await visitor("phone")];
  const id = await pair(ann, bo);
  await cy.goto(`/t/${id}`);
  await button(cy, "This is my seat").click();
  await button(cy, "I am Ann").click();
  await button(cy, "Withdraw").click();
  await button(cy, "Change my name").click();
  await cy.getByLabel("Your name").fill("Cy");
  await button(cy, "Save").click();
  await expect(cy.locator(".frame-heading")).toContainText("as Cy");

  const [claim] = (await post(cy, id, "claims", { seat: 1 })).claims;
  await api(ann, "PUT", `/tables/${id}/claims/${claim.playerId}`, { approve: true });
  await post(bo, id, "claims", { seat: 1 });
  await expect(prompt(cy)).toContainText("The seat was taken back by the player who had it.");
});

test("a shared tablet says who is playing, and offers to switch to whoever has a seat", async ({
  visitor,
}) => {
  const tablet = await visitor("phone");
  const id = await pair(tablet, await visitor());
  await api(tablet, "POST", "/players", { name: "Kid" });
  await tablet.goto(`/t/${id}`);
  await expect(tablet.locator(".frame-heading")).toContainText("as Kid");
  await button(tablet, "Play as Ann").click();
  await expect(status(tablet)).toHaveText("Your turn");
});

test("typing in chat outlasts the message before it, and the sheet closing", async ({ page, visitor }) => {
  await page.goto(`/t/${await pair(page, await visitor())}`);
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route("**/chat", (route) => released.then(() => route.continue()));
  const field = page.getByRole("textbox", { name: "Message" });
  await button(page, "Chat").click();
  await field.fill("One");
  await page.keyboard.press("Enter");
  await field.pressSequentially("Two");
  release();
  await expect(field).toHaveValue("Two");
  await page.keyboard.press("Escape");
  await button(page, "Chat").click();
  await expect(field).toHaveValue("Two");
});

test("Home goes by the server's clock, and does not call a kept move your turn", async ({
  page,
  visitor,
}) => {
  await pair(page, await visitor(), { ...SPHERES, turnHours: 1 });
  await page.clock.install({ time: Date.now() + 2 * 3_600_000 });
  await page.routeWebSocket(/socket/, (socket) => socket.close());
  await page.route("**/moves", (route) => route.abort());
  await page.goto("/");
  await page.getByRole("link", { name: /Your turn.*left/ }).click();
  await square(page, "B2").click();
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.getByRole("link", { name: /Spheres with Bo/ })).toContainText(
    "Your move is waiting to be sent",
  );
  await expect(page).not.toHaveTitle(/^\(1\)/);
});

test("a kept move that ends the game leaves its result on Home", async ({ page, visitor }) => {
  const bo = await visitor();
  const id = await pair(page, bo, { ...SPHERES, options: { turns: 1, first: 1 } });
  await post(bo, id, "moves", { id: "1", move: { square: 0 } });
  await expect.poll(async () => (await api(bo, "GET", `/tables/${id}`)).waitingOn).toEqual([0]);
  await page.routeWebSocket(/socket/, (socket) => socket.close());
  await page.route("**/moves", (route) => route.abort());
  await page.goto(`/t/${id}`);
  await page
    .getByRole("button", { name: /, empty\. Becomes/ })
    .first()
    .click();
  await page.getByRole("link", { name: "Home" }).click();
  const row = page.getByRole("link", { name: /Spheres with Bo/ });
  await expect(row).toContainText("waiting to be sent");
  await page.unroute("**/moves");
  await expect(row).toContainText("Finished");
});

test("a long name fits the status line on the narrowest phone, with text at 100% and 200%", async ({
  visitor,
}) => {
  const bo = await visitor("phone", { viewport: { width: 320, height: 568 } });
  const id = await pair(await visitor(), bo, SPHERES, ["Wolfgang Amadeus Mozart", "Bo"]);
  await bo.goto(`/t/${id}`);
  await expect(status(bo)).toHaveText("Waiting for Wolfgang Amadeus Mozart");
  for (const size of ["16px", "32px"]) {
    await bo.evaluate((px) => document.documentElement.style.setProperty("font-size", px), size);
    const hidden = await status(bo).evaluate((line) => [
      line.scrollWidth - line.clientWidth,
      line.scrollHeight - line.clientHeight,
      line.getBoundingClientRect().bottom - document.querySelector(".stage").getBoundingClientRect().top,
    ]);
    expect(Math.max(...hidden), size).toBeLessThan(3);
  }
});

test("a cancelled table says so to someone watching, and to someone who comes later", async ({
  page,
  visitor,
}) => {
  const ann = await visitor();
  await api(ann, "POST", "/players", { name: "Ann" });
  const { id } = await api(ann, "POST", "/tables", SPHERES);
  await post(ann, id, "moves", { id: "1", move: { square: 0 } });
  await page.goto(`/t/${id}`);
  await expect(status(page)).toHaveText("Ann invites you to play");
  await api(ann, "DELETE", `/tables/${id}`);
  await expect(page.getByRole("main")).toContainText("Its host cancelled it");
  await page.reload();
  await expect(page.getByRole("main").getByRole("alert")).toContainText("its host cancelled it");
});

test("a thumb that is tapping as the game ends does not ask for a rematch", async ({ visitor }) => {
  const [ann, bo] = [await visitor("phone"), await visitor()];
  const id = await pair(ann, bo, { game: "pool" });
  await ann.goto(`/t/${id}`);
  await expect(status(ann)).toBeVisible();
  const gotThrough = await keepTapping(ann, "Rematch");
  await post(bo, id, "resign");
  expect(await gotThrough(), "whether the tap got through").toBe(false);
  expect((await tableOf(ann)).rematch).toBeNull();
});

test("nor does one that is tapping as Rematch arrives late, on a slow network", async ({ visitor }) => {
  const [ann, bo] = [await visitor("phone"), await visitor()];
  const id = await pair(ann, bo, { game: "pool" });
  const { promise: released, resolve: release } = Promise.withResolvers();
  await ann.route("**/assets/after-game-*", (route) => released.then(() => route.continue()));
  await ann.goto(`/t/${id}`);
  await post(bo, id, "resign");
  await expect(status(ann)).toHaveText("You won");
  const gotThrough = await keepTapping(ann, "Rematch");
  release();
  expect(await gotThrough(), "whether the tap got through").toBe(false);
  expect((await tableOf(ann)).rematch).toBeNull();
});
