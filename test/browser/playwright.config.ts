import { defineConfig } from "@playwright/test";
import { findLightBrowser, NO_BROWSER } from "../../scripts/browser.ts";
import { QUICK_IN_BROWSER } from "../pace.ts";
import { QUIET_BROWSER } from "./quiet.ts";

const executablePath = findLightBrowser();
if (!executablePath) throw new Error(NO_BROWSER);

export default defineConfig({
  projects: [
    { name: "quick", testMatch: QUICK_IN_BROWSER },
    { name: "slow", testMatch: "*.spec.ts", testIgnore: QUICK_IN_BROWSER },
  ],
  globalSetup: "./global-setup.ts",
  outputDir: "../../test-results",
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  // More than the two cores that it is sized for, since games spend much of their time waiting on clocks.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 30_000,
    // It would copy the whole app into every test's browser. Tests that need it ask for it.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: { executablePath, args: QUIET_BROWSER },
  },
});
