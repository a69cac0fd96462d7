import { rmSync } from "node:fs";
import { Server } from "../support/server.ts";
import { test as base, expect } from "./fixtures.ts";
import { buildWithSecondRules } from "./second-rules.ts";
import { square } from "./spheres/spheres-steps.ts";
import { api, status } from "./steps.ts";

// A server of its own, since this one is deployed to.
const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await Server.start();
      await use(server);
      await server.stop();
    },
    { scope: "worker", timeout: 90_000 },
  ],
});

const scoresOn = (page) => page.locator(".spheres-scores strong");
const winners = (page) => page.locator(".spheres-scores [data-won=true] bdi");

/** Only Red makes a line, of two, with the fifth of these. */
const SQUARES = ["A1", "E1", "A5", "E5", "B1", "C3", "E3", "A3"];
const BY_RULES = {
  1: { line: "1 point", afterFive: ["1", "0", "0", "0"], atEnd: ["1", "0", "0", "0"], won: ["Ann"] },
  2: {
    line: "11 points",
    afterFive: ["21", "10", "10", "10"],
    atEnd: ["21", "20", "20", "20"],
    won: ["Bo", "Cy", "Di"],
  },
};

test("after a second version of the rules is deployed, each table plays and replays by its own", async ({
  page,
  server,
}) => {
  test.setTimeout(240_000);
  const seats = ["Ann", "Bo", "Cy", "Di"].map((name) => ({ kind: "me", name }));
  const create = () => api(page, "POST", "/tables", { game: "spheres", options: { turns: 2 }, seats });
  await api(page, "POST", "/players", { name: "Ann" });
  const old = await create();
  const { root, build } = await buildWithSecondRules();
  try {
    await server.restart(build);
    const tables = [old, await create()];
    expect(tables.map(({ rules }) => rules)).toEqual([1, 2]);

    // While moves are held back, the screen shows only what its own rules predict.
    let held = null;
    await page.routeWebSocket(/socket/, (socket) => {
      const upstream = socket.connectToServer();
      socket.onMessage((message) =>
        held ? held.push(() => upstream.send(message)) : upstream.send(message),
      );
    });

    for (const { id, rules } of tables) {
      const { line, afterFive, atEnd, won } = BY_RULES[rules];
      await page.goto(`/t/${id}`);
      for (const name of SQUARES.slice(0, 4)) await square(page, name).click();
      await expect(square(page, "B1")).toHaveAccessibleName(`B1, empty. Becomes Red, ${line}`);
      await expect(status(page)).toHaveText("Ann’s turn");
      held = [];
      await square(page, "B1").click();
      await expect(scoresOn(page)).toHaveText(afterFive);
      for (const send of held.splice(0)) send();
      held = null;
      for (const name of SQUARES.slice(5)) await square(page, name).click();
      await expect(winners(page)).toHaveText(won);

      await page.getByRole("link", { name: "Replay" }).click();
      await page.getByRole("slider").fill("5");
      await expect(scoresOn(page)).toHaveText(afterFive);
      await expect(page.locator(".spheres-key")).toContainText(`Red took B1 for ${line}.`);
      await page.getByRole("slider").fill("8");
      await expect(scoresOn(page)).toHaveText(atEnd);
      await expect(winners(page)).toHaveText(won);
      await page.getByRole("button", { name: "Verify" }).click();
      await expect(page.getByRole("heading", { name: "Verified" })).toBeVisible();
    }

    await page.goto(`/t/${old.id}`);
    await page.getByRole("button", { name: "Rematch" }).click();
    await expect(square(page, "A1")).toHaveAccessibleName("A1, empty. Becomes Green, 10 points");
  } finally {
    await server.kill();
    rmSync(root, { recursive: true });
  }
});
