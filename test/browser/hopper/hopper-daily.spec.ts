import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../fixtures.ts";
import { api, fitsWindow, PLAYING_SIZES, startGame, tableOf } from "../steps.ts";
import { begin, button, panel, scoreShown } from "./hopper-steps.ts";

const DAILY = { game: "Hopper", way: "Today’s challenge" };

test("the daily challenge is one attempt, with a result to share and nothing for others to see", async ({
  visitor,
}) => {
  test.setTimeout(180_000);
  const page = await visitor("phone", { permissions: ["clipboard-read", "clipboard-write"] });

  const link = await startGame(page, { ...DAILY, name: "Daisy" });
  await expect(panel(page, "Menu")).toContainText("One attempt");
  await begin(page);
  await button(page, "Pause").tap();
  await button(page, "Quit").tap();
  await button(page, "Not now").tap();
  expect((await tableOf(page)).state.status, "a slip does not spend the attempt").toBe("playing");
  await button(page, "Quit").tap();
  await button(page, "End the run").tap();
  await button(page, "Share result").tap();
  await expect(page.getByText("Copied.")).toBeVisible();
  const score = await scoreShown(page);
  const { id, state } = await tableOf(page);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    RegExp(
      `^Hopper’s daily challenge, \\d+ \\w+: ${score} points · Stage 1 of 6 · 0:\\d\\d http://[\\d.:]+/new/hopper\\?way=daily$`,
    ),
  );
  await expect(page.getByText(/The replay and the next challenge open in/)).toBeVisible();
  await expect(button(page, "Play again")).toBeHidden();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  for (const size of PLAYING_SIZES) {
    await page.setViewportSize(size);
    await expect.poll(() => fitsWindow(page), `at ${size.width}x${size.height}`).toBe(true);
  }

  expect(await startGame(page, DAILY)).toBe(link);
  await expect(panel(page, "Run ended")).toBeVisible();
  await page.getByRole("link", { name: "Play an ordinary run" }).click();
  await button(page, "Start").click();
  await expect(page).toHaveURL(/\/t\/\w{10}$/);
  expect((await tableOf(page)).options.daily).toBe(false);

  const other = await visitor();
  await other.goto("/leaderboards/hopper-daily");
  await expect(other.getByRole("listitem").filter({ hasText: "Daisy" })).toContainText(`${score}`);
  await expect(other.getByRole("link", { name: "Watch Daisy’s game" })).toBeHidden();
  await other.goto(`${link}/replay`);
  await expect(other.getByText("The replay is not open yet")).toBeVisible();
  for (const path of ["", "/moves"]) {
    expect(JSON.stringify(await api(other, "GET", `/tables/${id}${path}`))).not.toMatch(
      RegExp(`keys|${state.seed}`),
    );
  }
});
