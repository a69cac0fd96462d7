import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { avoidMidnight, MIDNIGHT_TIMEOUT } from "../support/midnight.ts";
import { Server } from "../support/server.ts";
import { watchForFaults } from "./faults.ts";

const DEVICES = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
};

/** Stands in for having been offered every game's guide already. */
const KNOWS_THE_GAMES = `try {
  for (const game of ["spheres", "pool"]) localStorage.setItem("parlour:guide-offered:" + game, "true");
} catch {}`;

interface TestFixtures {
  /** A test that would run across midnight UTC waits for the new day. */
  oneDay: undefined;
  /** Whether visitors are offered the guided games. */
  newcomers: boolean;
  /** What has gone wrong in any visitor's browser. The test fails unless this ends empty. */
  faults: string[];
  /** Opens a blank page in a browser of its own, with no cookies. */
  visitor(device?: keyof typeof DEVICES, options?: BrowserContextOptions): Promise<Page>;
}

interface WorkerFixtures {
  /** Shared, with its data, by the tests of one Playwright worker. */
  server: Server;
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await Server.start();
      await use(server);
      await server.stop();
    },
    { scope: "worker", timeout: 90_000 },
  ],

  oneDay: [
    // biome-ignore lint/correctness/noEmptyPattern: as above.
    async ({}, use) => {
      await avoidMidnight();
      await use(undefined);
    },
    { auto: true, timeout: MIDNIGHT_TIMEOUT },
  ],

  baseURL: async ({ server }, use, testInfo) => {
    // An earlier test may have left it killed.
    if (!server.running) await server.restart();
    const logged = server.log.length;
    await use(server.url);
    if (testInfo.status !== testInfo.expectedStatus)
      await testInfo.attach("server log", { body: server.log.slice(logged) });
  },

  // biome-ignore lint/correctness/noEmptyPattern: as above.
  faults: async ({}, use) => {
    const faults: string[] = [];
    await use(faults);
    expect(faults, "faults in the browser").toEqual([]);
  },

  viewport: DEVICES.desktop.viewport,

  newcomers: [false, { option: true }],

  context: async ({ context, server, faults, newcomers }, use) => {
    if (!newcomers) await context.addInitScript(KNOWS_THE_GAMES);
    await watchForFaults(context, server.url, faults);
    await use(context);
  },

  visitor: async ({ browser, server, faults, newcomers }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (device = "desktop", options = {}) => {
      const context = await browser.newContext({ baseURL: server.url, ...DEVICES[device], ...options });
      contexts.push(context);
      if (!newcomers) await context.addInitScript(KNOWS_THE_GAMES);
      await watchForFaults(context, server.url, faults);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export { expect };
