import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { Server } from "../support/server.ts";
import { BROWSERS } from "./browsers.ts";
import { Phone } from "./phone.ts";
import { startRelay } from "./relay.ts";

const { SCREENSHOTS } = process.env;
const ONCE = { scope: "worker", timeout: 90_000 } as const;

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await Server.start();
      await use(server);
      await server.stop();
    },
    ONCE,
  ],

  relay: [
    async ({ server }, use) => {
      const relay = await startRelay(server.url);
      await use(relay);
      relay.stop();
    },
    ONCE,
  ],

  driver: [
    async ({ relay }, use, { project }) => {
      const folder = mkdtempSync(join(tmpdir(), "parlour-browser-"));
      const driver = await BROWSERS[project.name].start(folder, relay.host);
      await use(driver);
      await driver.quit();
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    },
    ONCE,
  ],

  /** The browser, with no player. The test fails on any fault in a page. */
  phone: async ({ driver, relay }, use, { project, title }) => {
    await use(new Phone(driver, `http://${relay.host}`, BROWSERS[project.name].pointer));
    if (SCREENSHOTS) {
      const file = join(SCREENSHOTS, `${project.name}-${title.split(":")[0]}.png`);
      mkdirSync(SCREENSHOTS, { recursive: true });
      // WebKit's driver waits for the next paint, which a page at rest never makes.
      await driver.executeScript(() => void document.body.animate({ opacity: [1, 0.99] }, 5000));
      writeFileSync(file, await driver.takeScreenshot(), "base64");
    }
    await driver.executeScript(() => localStorage.clear());
    await driver.manage().deleteAllCookies();
    expect(relay.faults.splice(0), "faults in the browser").toEqual([]);
  },

  /** Calls the API as Ann, who is a program. */
  ann: async ({ server, playwright }, use) => {
    const client = await playwright.request.newContext({ baseURL: server.url });
    async function call(method: string, path: string, data?: object) {
      const answer = await client.fetch(`/api${path}`, { method, data });
      await expect(answer).toBeOK();
      return answer.json();
    }
    await call("POST", "/players", { name: "Ann" });
    await use(call);
    await client.dispose();
  },
});

export { expect };
