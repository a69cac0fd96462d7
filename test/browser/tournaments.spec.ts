import { AxeBuilder } from "@axe-core/playwright";
import { createRandom } from "#games/contract/random.ts";
import { MINUTE } from "#lib/time.ts";
import { play } from "../program/moves.ts";
import { serverWithClock } from "../support/clock.ts";
import { test as base, expect } from "./fixtures.ts";
import { api, chooseFromMenu } from "./steps.ts";
import { finish, shake, type } from "./words/words-steps.ts";

const test = base.extend({
  clock: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const clock = await serverWithClock();
      await use(clock);
      await clock.stop();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  server: [({ clock }, use) => use(clock.server), { scope: "worker" }],
});
test.slow();

const button = (page, name) => page.getByRole("button", { name, exact: true });
const region = (page, name) => page.getByRole("region", { name, exact: true });

/** From the home page to a new tournament's link. `adjust` runs on the form. */
async function organise(page, adjust) {
  await page.goto("/");
  await page.getByRole("link", { name: "Tournament", exact: true }).click();
  await page.getByLabel("Your name").fill("Ann");
  await adjust();
  await button(page, "Make the tournament").click();
  await expect(region(page, "You are in")).toBeVisible();
  return page.url();
}

async function enter(page, link, name) {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Enter").click();
  await expect(region(page, "You are in")).toBeVisible();
  return page;
}

async function confirm(page, verb) {
  await page.getByRole("dialog").getByRole("button", { name: verb, exact: true }).click();
}

async function start(page) {
  await button(page, "Start now").click();
  await confirm(page, "Start now");
}

async function goToTable(page) {
  await page.getByRole("link", { name: "Go to your table" }).click();
  await expect(page).toHaveURL(/\/t\/\w{10}$/);
  return page.url().slice(-10);
}

const goBack = (page) => page.locator(".dock").getByRole("link", { name: "Tournament" }).click();

/** The browser's player, as the programs that play whole games take one. */
const asProgram = async (page) => ({
  id: (await api(page, "GET", "/me")).player.id,
  get: (path) => api(page, "GET", path),
  post: (path, body) => api(page, "POST", path, body),
});

const axeFaults = async (page) =>
  (await new AxeBuilder({ page }).setLegacyMode().analyze()).violations.map(({ id }) => id);

test("five people enter a knockout from its link and play to a winner, though one never turns up", async ({
  page: ann,
  visitor,
  clock,
}) => {
  const link = await organise(ann, async () => {
    await ann.getByLabel("Its name").fill("Office <Cup>");
    await ann.getByLabel("Time for each round").selectOption("15 minutes");
  });
  const guests = [];
  for (const name of ["Bo", "Cy", "Di", "Ed"]) guests.push(await enter(await visitor("phone"), link, name));
  const [bo, cy, di, ed] = guests;
  await di.close();
  await expect(region(ann, "Players").getByRole("listitem")).toHaveText(["Ann", "Bo", "Cy", "Di", "Ed"]);
  await start(ann);
  await expect(region(ann, "Your match")).toContainText("Your opponent is still to be decided");
  await expect(region(ed, "Your match")).toContainText(/against Di.*15 minutes left.*kept the other waiting/);
  await expect(region(bo, "Your match")).toContainText("15 minutes from when the round before is over");
  expect(await axeFaults(ann)).toEqual([]);

  await goToTable(cy);
  await expect(cy.getByText(/it goes to whoever kept the other waiting/)).toBeVisible();
  await chooseFromMenu(cy, "Resign");
  await confirm(cy, "Resign");
  await goBack(cy);
  await expect(region(cy, "Your match")).toContainText("You are out");

  await clock.travel(15 * MINUTE);
  await expect(region(ed, "Your match")).toContainText("Semi-finals · against Ann", { timeout: 30_000 });
  await expect(region(ann, "Bracket")).toContainText("Won on time");
  await ann.getByText("Organise", { exact: true }).click();
  await ann.getByLabel("Settle a match").selectOption("Ed beats Ann");
  await button(ann, "Settle").click();
  await confirm(ann, "Settle");
  await expect(bo.getByText("Semi-finals: the organiser gave a match to Ed.")).toBeVisible();

  const final = await goToTable(bo);
  await bo.getByRole("link", { name: "Office <Cup>" }).click();
  const { result } = await play(final, [await asProgram(bo), await asProgram(ed)], createRandom("final"));
  const [winner, name] = result.places[0] === 1 ? [bo, "Bo"] : [ed, "Ed"];
  await expect(region(winner, "Result")).toContainText("You win");
  await expect(region(ann, "Result")).toContainText(`${name} wins`);
  await expect(ann.getByRole("link", { name: /^Replay: / })).toHaveCount(4);
  expect(await axeFaults(ann)).toEqual([]);

  await button(ann, "Run it again").click();
  await expect(region(ann, "You are in")).toBeVisible();
  await cy.getByRole("link", { name: "Play in the next one" }).click();
  await expect(cy).toHaveURL(ann.url());
  await winner.goto(`/p/${(await asProgram(winner)).id}`);
  await expect(region(winner, "Tournaments won")).toContainText("Office <Cup>");
  await winner.goto("/");
  await expect(region(winner, "Your tournaments")).toContainText(`${name} won`);
});

test("a series of Words runs for two rounds, and keeps each score secret until you have played", async ({
  page: ann,
  visitor,
}) => {
  const link = await organise(ann, async () => {
    await ann.getByRole("radio", { name: "Words" }).check();
    await ann.getByLabel("Rounds", { exact: true }).fill("2");
  });
  const bo = await enter(await visitor("phone"), link, "Bo");
  await start(ann);
  for (const round of [1, 2]) {
    await expect(region(ann, "Your attempt")).toContainText(`Round ${round}`);
    const table = await goToTable(ann);
    await shake(ann);
    await finish(ann);
    // Ann has played, so she is shown the board's words. Bo can only type one if his board is hers.
    const [word] = (await api(ann, "GET", `/tables/${table}`)).state.review.all.common;
    await goBack(ann);
    await expect(region(bo, "Rounds")).toContainText(/AnnPlayed.*Scores are secret/);
    await expect(region(ann, "Rounds")).toContainText("Ann0");
    await goToTable(bo);
    await shake(bo);
    await type(bo, word);
    await finish(bo);
    await goBack(bo);
  }
  await expect(region(bo, "Result")).toContainText("You win");
  await expect(region(ann, "Standings").getByRole("listitem")).toHaveText([/^1Bo4/, /^2Ann2/]);
  expect(await axeFaults(bo)).toEqual([]);
});

test("someone who leaves while waiting for an opponent is not told that they are through", async ({
  page: ann,
  visitor,
}) => {
  const link = await organise(ann, async () => {});
  for (const name of ["Bo", "Cy"]) await enter(await visitor("phone"), link, name);
  await start(ann);
  await expect(region(ann, "Your match")).toContainText("You are through");
  await button(ann, "Leave the tournament").click();
  await confirm(ann, "Leave the tournament");
  await expect(region(ann, "Your match")).toHaveText("Your matchYou have left this tournament.");
});

test("a bracket of 32 fits a television, and each press of its arrows shows another round", async ({
  page,
  playwright,
  baseURL,
}) => {
  const people = [];
  for (let i = 0; i < 17; i++) {
    people.push({ request: await playwright.request.newContext({ baseURL }) });
    await api(people[i], "POST", "/players", { name: `Player ${i}` });
  }
  const { id } = await api(people[0], "POST", "/tournaments", {
    name: "Cup",
    game: "pool",
    format: "knockout",
  });
  for (const player of people) await api(player, "POST", `/tournaments/${id}/join`, {});
  await api(people[0], "POST", `/tournaments/${id}/start`, {});
  await api(people[16], "POST", `/tournaments/${id}/leave`, {});
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto(`/tournaments/${id}`);
  const rounds = region(page, "Bracket").getByRole("heading");
  await expect(rounds).toHaveText(["Round 2", "Quarter-finals", "Semi-finals", "Final"]);
  await expect(button(page, "Later round")).toBeDisabled();
  await button(page, "Earlier round").click();
  await expect(rounds.first()).toHaveText("Round 1");
  await expect(region(page, "Bracket")).toBeInViewport({ ratio: 1 });
});
