// Playwright only runs these tests. It cannot drive Debian's browsers, so Selenium does that.
import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "*.spec.ts",
  globalSetup: "../browser/global-setup.ts",
  outputDir: "../../test-results/other-browsers",
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  projects: [{ name: "webkit" }, { name: "firefox" }],
});
