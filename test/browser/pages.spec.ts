import { AxeBuilder } from "@axe-core/playwright";
import { current } from "#games/list.ts";
import { expect, test } from "./fixtures.ts";
import { takeTurn } from "./spheres/spheres-steps.ts";
import { api, startGame } from "./steps.ts";

test("a wrong address, table or name says so and offers a way on", async ({ page }) => {
  await page.goto("/nowhere");
  await expect(page.getByRole("heading", { name: "No such page" })).toBeVisible();
  await page.goto("/t/0000000000");
  await expect(page.getByText("There is no table with that id.")).toBeVisible();
  await page.getByRole("link", { name: "Choose a game" }).click();
  await page.getByRole("link", { name: "Play a friend : Spheres" }).click();
  await page.getByLabel("Your name").fill("x".repeat(25));
  await page.getByRole("button", { name: "Start" }).click();
  await expect(page.getByText("A name can have at most 24 characters.")).toBeVisible();
});

test("over plain HTTP on a home network, a link is copied and a move is made", async ({
  browser,
  server,
  visitor,
}) => {
  const page = await browser.newPage({ baseURL: server.url.replace("127.0.0.1", "parlour.test") });
  const link = await startGame(page, { game: "Spheres", way: "Play a friend", name: "Ann" });
  expect(await page.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([false, false]);
  await takeTurn(page);
  await expect(page.getByRole("status").first()).toHaveText("Send this link to a friend");
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.getByText("Link copied")).toBeVisible();
  await page.goto("/sign-in");
  await page.getByRole("textbox").press("ControlOrMeta+v");
  await expect(page.getByRole("textbox")).toHaveValue(link);
  await page.close();
  expect((await api(await visitor(), "GET", `/tables/${link.slice(-10)}`)).version).toBeGreaterThan(0);
});

test("every picture that the manifest and the link previews name is there", async ({ page }) => {
  const { icons } = await (await page.request.get("/manifest.webmanifest")).json();
  const pictures = icons.map(({ src }) => src);
  await api(page, "POST", "/players", { name: "Ann" });
  for (const game of [undefined, ...current.map(({ game }) => game.id)]) {
    const path = game ? `/t/${(await api(page, "POST", "/tables", { game })).id}` : "/";
    const html = await (await page.request.get(path)).text();
    pictures.push(...Array.from(html.matchAll(/"([^"]+\.(png|jpg))"/g), ([, url]) => url));
  }
  expect(new Set(pictures).size).toBe(4 + 1 + current.length);
  for (const url of new Set(pictures))
    expect((await page.request.get(url)).headers()["content-type"], url).toMatch(/^image\//);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ visitor }) => {
    test.slow();
    const page = await visitor("phone", { colorScheme, reducedMotion: "reduce" });
    const { player } = await api(page, "POST", "/players", { name: "Ann" });
    const { id } = await api(page, "POST", "/tables", { game: "spheres" });
    for (const path of [
      "/",
      ...current.flatMap(({ game }) => [`/new/${game.id}`, `/games/${game.id}`, `/how/${game.id}`]),
      `/t/${id}`,
      `/t/${id}/replay`,
      "/leaderboards",
      "/me",
      `/p/${player.id}`,
      "/sign-in",
      "/admin",
      "/offline",
    ]) {
      await page.goto(path, { waitUntil: "networkidle" });
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        path,
      ).toEqual([]);
    }
  });
}

test("a link to a preset that is played on the device leads to its page", async ({ page }) => {
  await page.goto("/new/pool?way=practice");
  await expect(page).toHaveURL(/\/play\/pool\/practice$/);
});
