// The guided game, the duel and its review, hints and undo.
import { expect, test } from "../fixtures.ts";
import { startOffline } from "../offline-steps.ts";
import { api, fitsWindow, joinGame, PLAYING_SIZES, status, tableOf } from "../steps.ts";
import { boardOn, square, startSpheres, takeTurn } from "./spheres-steps.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const link = (page, name) => page.getByRole("link", { name, exact: true });
const coach = (page) => page.getByRole("region", { name: "The coach" });

async function expectToFit(page) {
  const was = page.viewportSize();
  for (const size of PLAYING_SIZES) {
    await page.setViewportSize(size);
    expect(await fitsWindow(page), JSON.stringify(size)).toBe(true);
  }
  await page.setViewportSize(was);
}

test.describe("a newcomer", () => {
  test.use({ newcomers: true });
  const offer = (page) => page.getByText("New to Spheres?");

  test("who comes by link finishes the guided game by touch, and is then back at the table", async ({
    page: host,
    visitor,
  }) => {
    await api(host, "POST", "/players", { name: "Ann" });
    const { id } = await api(host, "POST", "/tables", { game: "spheres", options: { duel: true } });
    const page = await visitor("phone");
    await page.goto(`/t/${id}`);
    await button(page, "Show me").tap();
    const guide = page.getByRole("region", { name: "Guide" });
    for (const [title, squares, said, then] of [
      ["Place a sphere", ["C3"], "take turns", "Next"],
      ["Make a line", ["D4"], "three score 3", "Next"],
      ["Turn a sphere", ["C3"], "for 9 points", "Next"],
      ["Block a line", ["C1"], "Green scored 27", "Try again"],
      ["Block a line", ["C4"], "Blocked", "Next"],
      ["Finish a duel", ["B1", "D5", "E1", "A5"], "You won"],
    ]) {
      await expect(status(page)).toHaveText(title);
      for (const name of squares) await square(page, name).tap();
      await expect(guide).toContainText(said);
      if (then) await button(page, then).tap();
    }
    await expectToFit(page);
    await link(page, "To the table").tap();
    await expect(status(page)).toHaveText("Ann invites you to play");
    await expect(offer(page)).toBeHidden();
  });

  test("can skip the guide, and is not offered it again", async ({ page }) => {
    await page.goto("/new/spheres?way=computer");
    await button(page, "Show me").click();
    await link(page, "Skip the guide").click();
    await expect(page.getByRole("radio", { name: "Pip" })).toBeChecked();
    await expect(offer(page)).toBeHidden();
  });
});

test("two people finish a duel by link, review it, and one tries the move that they missed", async ({
  page: ann,
  visitor,
}) => {
  const url = await startSpheres(ann, { way: "Play a friend", turns: 3 });
  const bo = await visitor("phone");
  await joinGame(bo, url, "Bo");
  await bo.goto(`${url}/review`);
  await expect(bo.getByText("A game can be reviewed once it is over.")).toBeVisible();
  await bo.goto(url);
  // Green has A5 and B5 when it plays E1 as its last move.
  for (const [move, name] of "A1 A5 C1 E3 B1 B5 A3 C3 D2 E1 E5 D4".split(" ").entries())
    await square(move % 2 ? bo : ann, name).click();
  await expect(link(ann, "Review")).toBeVisible();
  expect((await tableOf(ann)).result).not.toBeNull();
  await link(ann, "Replay").click();
  await link(ann, "Review").click();
  await expect(coach(ann).getByRole("group", { name: "Key moments" })).toBeVisible();

  await link(bo, "Review").tap();
  await expect(coach(bo).getByRole("button", { pressed: true })).toBeVisible();
  await expect(coach(bo)).toContainText(/Bo took .* (was better|would have stopped)/);
  await bo.getByRole("slider").fill("10");
  await expect(coach(bo)).toContainText("Bo took E1. C5 was better: it makes three, for 3 points.");
  await expectToFit(bo);
  await button(bo, "Try it").tap();
  await square(bo, "C5").tap();
  await expect(bo.getByRole("log")).toContainText("You took C5 for 3 points.");
  await expect(square(bo, "A1")).toBeEnabled();
  await button(bo, "Back to the review").tap();
  await expect(coach(bo)).toContainText("Bo took E1.");
});

test("a hint warns first and unranks the game, and undo takes back the computers' answers too", async ({
  page,
}) => {
  await startSpheres(page, { way: "Against the computer" });
  await button(page, "Hint").click();
  await expect(page.getByRole("dialog")).toContainText("will then not count");
  await button(page, "Show a hint").click();
  await expect(page.locator(".spheres-key")).toContainText(/Try [A-E]\d: it/);
  expect((await tableOf(page)).ladder.counts).toBe(false);
  await takeTurn(page);
  await expect(page.getByRole("log")).toContainText("Orange");
  await button(page, "Undo").click();
  await expect.poll(() => boardOn(page)).toEqual(Array(25).fill(null));
});

test("a duel against the top of the ladder is played and reviewed on the device", async ({ page }) => {
  await startOffline(page, "Spheres", "Duel the computer", async () => {
    await page.getByRole("radio", { name: "Tabitha" }).check();
    await page.getByText("Options", { exact: true }).click();
    await page.getByLabel("Turns for each colour").fill("1");
  });
  await takeTurn(page);
  await expect(page.getByRole("log")).toContainText("Tabitha");
  await takeTurn(page);
  await link(page, "Review").click();
  await expect(coach(page)).toHaveAttribute("aria-busy", "false");
  await expect(page.getByRole("slider")).toHaveAttribute("max", "4");
});
