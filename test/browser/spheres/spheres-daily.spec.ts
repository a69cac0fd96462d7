import { expect, test } from "../fixtures.ts";
import { status, tableOf } from "../steps.ts";
import { boardOn, takeTurn } from "./spheres-steps.ts";

test("the daily is played against answers shown one by one, and then gives its best line, but not to a watcher", async ({
  visitor,
}) => {
  const page = await visitor("phone");
  await page.goto("/new/spheres?way=daily");
  await page.getByLabel("Your name").fill("Ann");
  await page.getByRole("button", { name: "Start" }).click();
  await takeTurn(page);
  await expect(page.getByRole("log")).toContainText(/Ann took.*Green.*Blue.*Orange/);
  for (let turn = 2; turn <= 5; turn++) {
    await expect(status(page)).toHaveText("Your turn");
    await page.locator(".squares button").nth(turn).tap();
    await expect(page.locator(".spheres-scores")).not.toContainText(`${6 - turn} left`);
  }
  await expect(page.getByRole("button", { name: "Share result" })).toBeVisible();
  const { state } = await tableOf(page);
  expect(await boardOn(page)).toEqual(state.board);
  await expect(page.locator(".spheres-key")).toContainText(`known scores ${state.daily.best.points}.`);
  await page.getByRole("button", { name: "Show the best line" }).click();
  await page.getByRole("slider").press("End");
  await expect(page.locator(".spheres-scores strong")).toHaveText(`${state.daily.best.points}`);

  const url = page.url();
  await expect(async () => {
    await page.goto("/");
    await expect(page.getByRole("link", { name: /^Spheres Played/ })).toHaveAccessibleName(
      new RegExp(`^Spheres Played ${state.scores[0]} points? \\d`),
      { timeout: 3000 },
    );
  }).toPass();

  const watcher = await visitor();
  await watcher.goto(url);
  await expect(watcher.getByText("This attempt is hidden until the day ends")).toBeVisible();
  expect(await boardOn(watcher)).toEqual(Array(25).fill(null));
});
