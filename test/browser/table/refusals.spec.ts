// What a player sees when the room says no.
import { applyPatch } from "#lib/patch.ts";
import { english } from "#messages/english.ts";
import { expect, test } from "../fixtures.ts";
import { api, joinGame, status } from "../steps.ts";
import { openTable, shake, type, verdict } from "../words/words-steps.ts";

const params = { whose: "player", time: "00:00 UTC", hours: 13, resetsAt: Date.UTC(2027, 0, 2) };
const SPENT = {
  code: "allowance",
  reason: "allowance.play",
  params,
  message: english("allowance.play", params),
};
// Midnight UTC, eight hours to the west.
const RESET = /You have used your allowance.* resets at 16:00, within 13 hours\./;
const IN_THE_WEST = { timezoneId: "America/Los_Angeles" };

test("a spent allowance gives its reset by the player's own clock", async ({ visitor }) => {
  const page = await visitor("phone", IN_THE_WEST);
  await page.route("/api/players", (route) => route.fulfill({ status: 429, json: { error: SPENT } }));
  await page.goto("/new/pool");
  await page.getByLabel("Your name").fill("Ann");
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await expect(page.getByText(RESET)).toBeVisible();
});

test("a word refused for the allowance has its whole reason shown, for long enough to read", async ({
  visitor,
}) => {
  const page = await visitor("phone", { ...IN_THE_WEST, viewport: { width: 360, height: 640 } });
  let table: unknown;
  await page.routeWebSocket("**/socket?*", (socket) => {
    const server = socket.connectToServer();
    server.onMessage((text) => {
      const { table: whole, patch } = text === "pong" ? { table } : JSON.parse(text);
      table = whole ?? applyPatch(table, patch);
      socket.send(text);
    });
    socket.onMessage((text) => {
      const { id, move } = text === "ping" ? {} : JSON.parse(text);
      if (move?.type === "word") socket.send(JSON.stringify({ type: "refused", id, error: SPENT, table }));
      else server.send(text);
    });
  });
  await page.clock.install();
  await openTable(page);
  // Until the socket is live, a word would go by HTTP.
  await expect.poll(() => table).toBeDefined();
  await shake(page);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  await type(page, "rain");
  await expect(page.getByRole("alert")).toHaveText(RESET);
  await expect(verdict(page)).toHaveText("RAIN was not taken.");
  await page.clock.runFor(4500);
  await expect(page.getByRole("alert")).toHaveText(RESET);
});

test("a removed player is told so, and is not invited again", async ({ page, visitor }) => {
  await api(page, "POST", "/players", { name: "Ann" });
  const { id } = await api(page, "POST", "/tables", { game: "pool", options: { first: 0 } });
  const bo = await visitor("phone");
  await joinGame(bo, `/t/${id}`, "Bo");
  await api(page, "PUT", `/tables/${id}/seats/1`, { kind: "open" });
  await expect(bo.getByText("The host removed you from this table.")).toBeVisible();
  await expect(status(bo)).toHaveText("Waiting for Ann");
});
