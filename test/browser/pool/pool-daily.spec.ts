import { nextPot } from "../../games/pool/potter.ts";
import { expect, test } from "../fixtures.ts";
import { status, tableOf } from "../steps.ts";
import { button, hasCue, playShot, sit, skipUntil } from "./pool-steps.ts";

test("the daily challenge is cleared by touch, while a watcher sees only the count", async ({
  page: watcher,
  visitor,
}) => {
  test.slow();
  const page = await visitor("phone");
  const id = await sit(page, { daily: true });
  await expect(status(page)).toHaveText("Pot all 6, in any order");
  await watcher.goto(`/t/${id}`);
  await expect(watcher.getByText("The balls are hidden until the day is over.")).toBeVisible();

  for (let table = await tableOf(page); !table.result; table = await tableOf(page)) {
    await skipUntil(page, () => hasCue(page));
    await playShot(page, table.state.balls, nextPot(table.state.balls));
    await expect.poll(async () => (await tableOf(page)).version).toBe(table.version + 1);
  }
  const { shots } = (await tableOf(page)).state;
  await skipUntil(page, () => button(page, "Share result").isVisible());
  await expect(status(page)).toHaveText(`Cleared in ${shots} shots`);
  await expect(watcher.locator(".pool-figures")).toContainText(`Shots${shots}On the table0`);
});
