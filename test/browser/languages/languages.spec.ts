import { createRandom } from "#games/contract/random.ts";
import { chooseMove } from "#games/pool/bot/bot.ts";
import { LEVELS } from "#games/pool/bot/levels.ts";
import { finish } from "../../games/finish.ts";
import { expect, test } from "../fixtures.ts";
import { findLayoutFaults } from "../layout-faults.ts";
import { button, hasCue, playShot, referee, rewriteView, skipUntil } from "../pool/pool-steps.ts";
import { api, expectCopied, status, tableOf } from "../steps.ts";
import { reader } from "./language-steps.ts";

/** Plain-ball shots, which the table and the two bars are enough for. */
const PLAYER = { ...LEVELS[7], aim: 0.06, simulations: 300, screw: 0, side: 0 };

const heading = (page) => page.getByRole("heading", { level: 1 });

test("a Spanish and a German browser finish a frame of Pool, and each reads the referee in their own language", async ({
  visitor,
}) => {
  test.slow();
  const ana = await reader(visitor, "es-MX", "desktop", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const bodo = await reader(visitor, "de-AT");
  await api(ana, "POST", "/players", { name: "Ana" });
  const { id } = await api(ana, "POST", "/tables", { game: "pool", options: { first: 0 } });
  await ana.goto(`/t/${id}`);
  await button(ana, "Copy link").click();
  const link = await expectCopied(ana, `/t/${id}`);
  await bodo.goto(link);
  await expect(bodo.locator("[property='og:title']")).toHaveAttribute(
    "content",
    "Ana te invita a una partida de Billar",
  );
  await bodo.getByLabel("Dein Name").fill("Bodo");
  await button(bodo, "Join").click();
  await expect(status(bodo)).toHaveText("Warten auf Ana");

  const random = createRandom("languages");
  for (let table = await tableOf(ana); !table.result; table = await tableOf(ana)) {
    const { state, version } = table;
    const player = [ana, bodo][state.turn];
    const move = finish(chooseMove({ ...state, inHand: false }, PLAYER, random));
    if (move.type === "shot") {
      await skipUntil(player, () => hasCue(player));
      // The first shot is too soft to reach the pack.
      await playShot(player, state.balls, version === 0 ? { ...move, power: 5 } : move);
    } else await api(player, "POST", `/tables/${id}/moves`, { id: `${version}`, move });
    await expect.poll(async () => (await tableOf(ana)).version, { intervals: [30] }).toBe(version + 1);
    if (version > 0) continue;
    await expect(referee(ana)).toContainText(/Tiro libre.*(Falta|Saque nulo)/);
    await expect(referee(bodo)).toContainText(/Freistoß.*(Foul|Ungültiger Anstoß)/);
  }

  for (const player of [ana, bodo]) await skipUntil(player, () => button(player, "Rematch").isVisible());
  await expect(referee(ana)).toContainText("Gana el encuentro");
  await expect(referee(bodo)).toContainText("Match gewonnen");
});

test("the referee's longest call fits in each language, and the table does not move", async ({ visitor }) => {
  for (const language of ["es", "fr", "de"]) {
    const page = await reader(visitor, language, "phone", { viewport: { width: 360, height: 640 } });
    await api(page, "POST", "/players", { name: "Ann" });
    const { id } = await api(page, "POST", "/tables", { game: "pool", options: { first: 0 } });
    let call = {};
    await rewriteView(page, (view) => ({ ...view, ...call }));
    const boxes = [];
    for (call of [
      {},
      { call: "free-shot-s", foul: "wrong-ball" },
      { call: "free-shot-b", foul: "bad-break" },
    ]) {
      await page.goto(`/t/${id}`);
      await expect(referee(page)).toBeVisible();
      expect.soft(await page.evaluate(findLayoutFaults), language).toEqual([]);
      boxes.push(await page.locator(".pool-table").boundingBox());
    }
    expect.soft(boxes, language).toEqual(boxes.map(() => boxes[0]));
  }
});

test("the language follows the browser until it is changed, and only its own scripts are fetched", async ({
  visitor,
}) => {
  const finn = await visitor("phone", { locale: "fi-FI" });
  await finn.goto("/");
  await expect(heading(finn)).toHaveText("Pull up a chair");

  const page = await reader(visitor, "fr-CA");
  const folders = new Set();
  page.on("request", (request) =>
    folders.add(/\/assets\/(.*\/)?.*\.js$/.exec(request.url())?.[0].replace(/[^/]*$/, "")),
  );
  await page.goto("/sign-in");
  await page.getByRole("textbox").fill("ABC");
  await button(page, "Sign in").click();
  await expect(page.getByText("Ce code est mal saisi.")).toBeVisible();
  expect([...folders].filter(Boolean)).toEqual(["/assets/fr/"]);

  await page.goto("/");
  await page.getByRole("button", { name: "Français" }).click();
  await expect(page.getByRole("dialog")).toContainText("écrites par un modèle");
  await button(page, "Deutsch").click();
  await expect(heading(page)).toHaveText("Setz dich dazu");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await page.goto("/admin");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(page.getByRole("link", { name: "Leaderboards" })).toBeVisible();
  await page.goto("/");
  await page.getByRole("button", { name: "Deutsch" }).click();
  await button(page, "Wie im Browser").click();
  await expect(heading(page)).toHaveText("Prends place");
});

test("one language is kept for offline use, and serves if another is wanted meanwhile", async ({
  visitor,
  server,
}) => {
  const page = await reader(visitor, "de", "phone", { serviceWorkers: "allow" });
  const kept = () =>
    page.evaluate(async () =>
      (await (await caches.open("app")).keys()).map(({ url }) => new URL(url).pathname),
    );
  const foldersOfScripts = async () =>
    (await kept())
      .filter((path) => /\/(index-.*\.js)?$/.test(path))
      .map((path) => path.replace(/[^/]*$/, ""));
  await page.goto("/");
  await expect.poll(foldersOfScripts, { timeout: 60_000 }).toEqual(["/assets/de/", "/"]);
  await page.getByRole("button", { name: "Deutsch" }).click();
  await button(page, "Español").click();
  await expect(heading(page)).toHaveText("Toma asiento");
  await expect.poll(foldersOfScripts, { timeout: 60_000 }).toContain("/assets/es/");
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller.scriptURL)).toContain("=es");
  await page.reload();
  await expect.poll(foldersOfScripts).not.toContain("/assets/de/");

  await server.kill();
  await page.goto("/offline");
  await expect(heading(page)).toHaveText("Jugar sin conexión");
  await page.getByRole("button", { name: "Español" }).click();
  await button(page, "Français").click();
  await expect(page.getByText("hace falta conexión").first()).toBeVisible();
  await page.evaluate(() => localStorage.setItem("parlour:language", '"fr"'));
  await page.reload();
  await expect(heading(page)).toHaveText("Jugar sin conexión");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
});
