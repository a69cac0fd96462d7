// A deploy, as a browser with a service worker meets it.
import { cpSync, globSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { layout } from "../../scripts/build/layout.ts";
import { test as base, expect } from "./fixtures.ts";
import { boardOn, takeTurn } from "./spheres/spheres-steps.ts";
import { api, chooseFromMenu, isKept, status } from "./steps.ts";

const BUILD = process.env.PARLOUR_BUILD;

const test = base.extend({
  /** Deploys a copy of the build, after `change` has had its static files. */
  deploy: async ({ server }, use, testInfo) => {
    await use(async (change) => {
      const folder = testInfo.outputPath("build");
      cpSync(BUILD, folder, { recursive: true });
      change(layout(folder).client);
      await server.restart(folder);
    });
    await server.restart(BUILD);
  },
});
test.use({ serviceWorkers: "allow" });

/** Gives every script and style a new name, as a change to the code does. */
function asLaterVersion(client) {
  const later = (text) => text.replace(/(-[\w-]{8})\.(js|css)\b/g, "$1-later.$2");
  for (const name of globSync(["*.{html,js}", "tables/*", "assets/*.{js,css}"], { cwd: client })) {
    const file = join(client, name);
    writeFileSync(file, later(readFileSync(file, "utf8")).replace(/(url:.\/.,revision:.)/, "$1later"));
    renameSync(file, join(client, later(name)));
  }
}

function withFirstServiceWorker(client) {
  cpSync(new URL("sw-0.1.0.js", import.meta.url), join(client, "sw.js"));
  mkdirSync(join(client, "offline"));
  for (const name of ["index.html", "page.css", "page.js"]) writeFileSync(join(client, "offline", name), "");
}

async function openGame(page) {
  await api(page, "POST", "/players", { name: "Ann" });
  const { id } = await api(page, "POST", "/tables", {
    game: "spheres",
    seats: Array(4).fill({ kind: "me" }),
  });
  await page.goto(`/t/${id}`);
  await takeTurn(page);
}

const spheresOn = async (page) => (await boardOn(page)).filter((colour) => colour !== null).length;
const scriptOf = (page) => page.locator("script[type=module]").getAttribute("src");
const keptFiles = (page) =>
  page.evaluate(async () => (await (await caches.open("app")).keys()).map(({ url }) => url));

/** As coming back to the tab does. */
const lookForUpdate = (page) =>
  page.evaluate(() => {
    document.dispatchEvent(new Event("visibilitychange"));
    return new Promise((resolve) =>
      navigator.serviceWorker.addEventListener("controllerchange", () => resolve(null)),
    );
  });

test("0.1.0's service worker gives way to this one, and an open game plays on", async ({
  page,
  server,
  deploy,
}) => {
  await deploy(withFirstServiceWorker);
  await openGame(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(await page.evaluate(() => caches.keys())).toEqual(["offline"]);

  await server.restart(BUILD);
  await lookForUpdate(page);
  await takeTurn(page);
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual(["app"]);
  await server.kill();
  await page.reload();
  await expect(status(page)).toHaveText(/^Reconnecting/);
  await expect.poll(() => spheresOn(page)).toBe(2);
});

test("a later version waits for a game to be left, which meanwhile still has its own files", async ({
  page,
  deploy,
}) => {
  await openGame(page);
  await isKept(page);
  const [first, table] = [await scriptOf(page), page.url()];
  let files = 0;
  await deploy((client) => {
    asLaterVersion(client);
    files = globSync("assets/*.*", { cwd: client }).length;
  });
  await lookForUpdate(page);
  expect((await page.request.get(first)).status()).toBe(404);

  await takeTurn(page);
  await chooseFromMenu(page, "How to play");
  await expect(page.getByRole("dialog").getByRole("heading").nth(1)).toBeVisible();
  await page.keyboard.press("Escape");
  expect(await scriptOf(page)).toBe(first);

  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.locator("script[src*=later]")).toBeAttached();
  await expect
    .poll(async () => (await keptFiles(page)).filter((url) => url.includes("/assets/")).length)
    .toBe(files);
  await page.goto(table);
  await expect.poll(() => spheresOn(page)).toBe(2);
});
