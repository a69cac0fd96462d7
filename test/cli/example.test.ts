import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/project.ts";
import { Server } from "../support/server.ts";
import { startNode } from "./helpers.ts";

test("the example program plays a whole duel against someone who opens its link, through a restart", async () => {
  const server = await Server.start();
  onTestFinished(() => server.stop());
  const robot = startNode([join(ROOT, "examples/spheres.ts"), server.url], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(robot, "exit");
  const lines = createInterface({ input: robot.stdout })[Symbol.asyncIterator]();
  const path = `/tables/${(await lines.next()).value.split(`${server.url}/t/`)[1]}`;

  async function call(route, body?, token?) {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const options = body && { method: "POST", headers, body: JSON.stringify(body) };
    const response = await fetch(`${server.url}/api${route}`, options);
    expect(response.ok, route).toBe(true);
    return response.json();
  }
  const { token } = await call("/players", { name: "Ann" });
  await call(`${path}/join`, {}, token);
  // Each seat has two colours, with 15 turns apiece.
  for (let turn = 0; turn < 30; turn++) {
    await expect
      .poll(async () => (await call(path)).waitingOn, { interval: 5, timeout: 20_000 })
      .toEqual([1]);
    if (turn === 10) {
      // The table shows the program's move a moment before the program has its answer.
      await sleep(500);
      await server.restart();
    }
    await call(`${path}/moves`, { id: `${turn}`, move: { square: 24 } }, token);
  }

  const { result, ending } = await call(path);
  expect([ending.reason, result.places]).toEqual(["played", [1, 2]]);
  expect((await lines.next()).value).toBe(`The game ended ${result.scores[0]} to ${result.scores[1]}.`);
  expect(await exited).toEqual([0, null]);
});
