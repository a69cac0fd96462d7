// Spheres' screen after a slip, a lost connection, or someone's leaving.
import { expect, test } from "../fixtures.ts";
import { api, chooseFromMenu, recordStatus, status, tableOf } from "../steps.ts";
import { boardOn, square } from "./spheres-steps.ts";

const me = (name?) => ({ kind: "me", name });
const bot = { kind: "bot", level: 1 };

async function sit(page, seats) {
  await api(page, "POST", "/players", { name: "Ann" });
  return (await api(page, "POST", "/tables", { game: "spheres", seats })).id;
}

test("a double tap on a shared device spends one turn", async ({ page }) => {
  await page.clock.install();
  await page.goto(`/t/${await sit(page, [me(), me("Bo"), bot, bot])}`);
  await expect(square(page, "C3")).toBeEnabled();
  // However busy the machine, the second tap comes at once.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await square(page, "C3").dblclick({ delay: 40 });
  await page.clock.resume();
  await expect(square(page, "C3")).toBeEnabled();
  await expect(status(page)).toHaveText("Bo’s turn");
  expect(await boardOn(page)).toEqual(Array(25).fill(null).with(12, 0));
  await square(page, "A1").click();
  await expect.poll(async () => (await tableOf(page)).version).toBe(4);
});

test("a flip made offline is shown at once, and is a step of the replay", async ({ page, server }) => {
  const id = await sit(page, [me(), me("Bo"), me("Cy"), me("Di")]);
  await page.goto(`/t/${id}`);
  await square(page, "C3").click();
  await expect(square(page, "C3")).toHaveAccessibleName(/Red\. Becomes Orange/);
  await expect.poll(async () => (await tableOf(page)).version).toBe(1);
  await server.kill();
  await chooseFromMenu(page, "Flip the rotation");
  await expect(square(page, "C3")).toHaveAccessibleName(/Red\. Becomes Green/);
  await square(page, "C3").click();
  await expect(page.locator(".spheres-key")).toContainText("Bo turned C3 green");
  await server.restart();
  await expect.poll(async () => (await tableOf(page)).state.board[12]).toBe(1);

  await page.goto(`/t/${id}/replay`);
  await page.getByRole("slider").fill("2");
  await expect(page.locator(".spheres-key")).toContainText("The rotation was flipped.");
});

test("the computer's moves for someone who resigned are its own, and the last person may end the game", async ({
  page,
  visitor,
}) => {
  const id = await sit(page, [me(), { kind: "open" }, bot, bot]);
  const bo = await visitor();
  await api(bo, "POST", "/players", { name: "Bo" });
  await api(bo, "POST", `/tables/${id}/join`, {});
  await api(page, "POST", `/tables/${id}/moves`, { id: "1", move: { square: 0 } });
  await api(bo, "POST", `/tables/${id}/moves`, { id: "2", move: { square: 24 } });
  await api(bo, "POST", `/tables/${id}/resign`, {});

  const statuses = await recordStatus(page);
  await page.goto(`/t/${id}`);
  const log = page.getByRole("log", { name: "Moves" });
  await expect(log).toContainText("Bo took E5");
  await square(page, "B2").click();
  await expect(log).toContainText(/Computer \(Bo\) (took|turned)/);
  await expect(page.locator(".spheres-scores li").nth(1)).toContainText("Computer");
  expect(await statuses()).not.toContain("Bo is playing");

  await chooseFromMenu(page, "End the game");
  await page.getByRole("dialog").getByRole("button", { name: "End the game" }).click();
  await expect.poll(async () => (await tableOf(page)).result?.places[1]).toBe(4);
});
