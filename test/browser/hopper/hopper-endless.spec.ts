import { expect, test } from "../fixtures.ts";
import { api, chooseFromMenu, startGame, status } from "../steps.ts";
import { button, canvasShows, isPlaying, nearEndOfStage, panel, scoreShown } from "./hopper-steps.ts";

/** The colour of a ghost's name. The chain's meter has it too, but not before the tenth mouthful. */
const GHOST = [0xa2, 0xf4, 0xea];

async function quit(page) {
  await page.keyboard.press("Escape");
  await panel(page, "Paused").getByRole("button", { name: /^Quit/ }).click();
  await page.getByRole("dialog").getByRole("button", { name: "End the run" }).click();
}

test("real keys play an endless run to its end, its score is the leaderboard's, and its ghost can be raced", async ({
  page,
  visitor,
}) => {
  test.setTimeout(180_000);
  const link = await startGame(page, { game: "Hopper", way: "Endless", name: "Climber" });
  await expect(button(page, "Play")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(status(page)).toHaveText("Tower 1 · ranked");
  // Keeping to the left eats half of the lowest floor, and soon meets a beetle or breaks the pod.
  while (!(await panel(page, "Game over").isVisible()))
    await page.keyboard.press("ArrowLeft", { delay: 1000 });
  const score = await scoreShown(page);
  expect(score).toBeGreaterThan(0);
  const board = () => api(page, "GET", "/leaderboards/hopper-endless");
  await expect.poll(async () => (await board()).you?.value).toBe(score);
  expect((await api(page, "GET", "/leaderboards/hopper")).you).toBeNull();

  const rival = await visitor();
  const sent = [];
  rival.on("request", (request) => request.method() !== "GET" && sent.push(request.url()));
  await rival.goto(`${link}/replay`);
  await rival.getByRole("link", { name: "Race this run" }).click();
  await expect(status(rival)).toHaveText("Tower 1 · unranked");
  await canvasShows(rival, GHOST);
  await quit(rival);
  await expect(status(rival)).toHaveText(/Climber/);
  expect(sent).toEqual([]);
});

test("the rest before a tower teaches what it brings", async ({ page }) => {
  const score = await nearEndOfStage(page, 2, { mode: "endless" });
  await page.keyboard.press("n");
  const rest = panel(page, "Tower 2 cleared");
  await expect(rest.getByRole("heading", { name: "The chilli" })).toBeVisible();
  expect(await scoreShown(page)).toBe(score);
  await button(page, "On to tower 3").click();
  await expect(status(page)).toHaveText("Tower 3 · ranked");
});

test("practice offers the stages that have been reached, and another go is one press", async ({ page }) => {
  await nearEndOfStage(page, 3);
  await page.goto("/play/hopper/practice?stage=4");
  await expect(button(page, "Stage 4, not yet reached")).toBeDisabled();
  await page.getByRole("link", { name: "Stage 3, Glimmer Grotto" }).click();
  await expect(status(page)).toHaveText("Stage 3 of 6 · unranked");
  await isPlaying(page);
  await quit(page);
  await button(page, "Another go").click();
  await isPlaying(page);
  await expect(status(page)).toHaveText("Stage 3 of 6 · unranked");
});

test("a wide screen can show the whole tower", async ({ visitor }) => {
  const page = await visitor("desktop");
  await page.goto("/play/hopper/practice?stage=1");
  const canvas = page.locator(".hopper-display canvas");
  await expect(canvas).toHaveAttribute("height", "200");
  await chooseFromMenu(page, "Options");
  await page.getByRole("radio", { name: "Whole tower" }).check();
  await expect(canvas).toHaveAttribute("height", "332");
  await page.keyboard.press("Escape");
  await expect(canvas).toBeInViewport({ ratio: 1 });
});
