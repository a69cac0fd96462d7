// The bar, the prompt and the dock that surround every game. SCREENSHOTS names a folder to keep pictures in.
import { join } from "node:path";
import { expect, test } from "../fixtures.ts";
import { findLayoutFaults } from "../layout-faults.ts";
import { api } from "../steps.ts";

const SCREENS = [
  { width: 320, height: 568, font: 16 },
  { width: 844, height: 390, font: 16 },
  { width: 1280, height: 800, font: 16 },
  { width: 1280, height: 800, font: 32 },
  { width: 390, height: 844, font: 32 },
];

test.use({ reducedMotion: "reduce" });

async function onEachScreen(page, what, check) {
  const device = await page.context().newCDPSession(page);
  for (const { width, height, font } of SCREENS) {
    const name = `${what} ${width} ${font}`;
    await device.send("Page.setFontSizes", { fontSizes: { standard: font } });
    await page.setViewportSize({ width, height });
    await expect(page.locator("html")).toHaveCSS("font-size", `${font}px`);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
    const faults = await page.evaluate(findLayoutFaults);
    const inFrame = faults.filter((fault) => /\.(frame-heading|frame-tools|dock|prompt)$/.test(fault));
    expect.soft(inFrame, name).toEqual([]);
    await check?.(name);
  }
}

async function seatTwo(page, visitor, game, options) {
  await api(page, "POST", "/players", { name: "Alexandria" });
  const { id } = await api(page, "POST", "/tables", { game, options });
  const guest = await visitor();
  await api(guest, "POST", "/players", { name: "Bartholomew" });
  await api(guest, "POST", `/tables/${id}/join`, {});
  return { id, guest };
}

/** The parts of the page that the prompt lies over. */
const covered = (page, selector) =>
  page.locator(selector).evaluateAll((parts) => {
    const prompt = document.querySelector(".prompt").getBoundingClientRect();
    const overlap = (box, from, to) => Math.min(box[to], prompt[to]) - Math.max(box[from], prompt[from]);
    return parts.flatMap((part) => {
      const box = part.getBoundingClientRect();
      return overlap(box, "left", "right") > 2 && overlap(box, "top", "bottom") > 2 ? part.className : [];
    });
  });

const stageWithAndWithoutPrompt = (page) =>
  page.evaluate(() =>
    ["none", ""].map((display) => {
      document.querySelector(".prompt").style.display = display;
      return document.querySelector(".stage").getBoundingClientRect().toJSON();
    }),
  );

test("a prompt neither moves nor hides a board, its scores or the dock", async ({ page, visitor }) => {
  const { id, guest } = await seatTwo(page, visitor, "spheres");
  await api(page, "POST", `/tables/${id}/moves`, { id: "1", move: { square: 12 } });
  await page.goto(`/t/${id}`);
  await expect(page.locator(".prompt")).toBeVisible();
  await onEachScreen(page, "offer", async (name) => {
    expect.soft(await covered(page, ".hollow, .stage li, .dock > *, .frame-heading"), name).toEqual([]);
    const [without, withPrompt] = await stageWithAndWithoutPrompt(page);
    expect.soft(withPrompt, name).toEqual(without);
  });

  const claimant = await visitor();
  await api(claimant, "POST", "/players", { name: "Cy" });
  const [seat] = (await api(guest, "GET", `/tables/${id}`)).you;
  await api(claimant, "POST", `/tables/${id}/claims`, { seat });
  await guest.goto(`/t/${id}`);
  await expect(guest.locator(".prompt")).toContainText("is asking for your seat");
  await onEachScreen(guest, "claim", async (name) =>
    expect.soft(await covered(guest, ".hollow, .stage li, .stage button"), name).toEqual([]),
  );
});

test("after a round, a prompt hides nothing, and the ending and the replay's bar can be read", async ({
  page,
  visitor,
}) => {
  const { id, guest } = await seatTwo(page, visitor, "words");
  const play = async (player) => {
    for (const type of ["start", "stop"])
      await api(player, "POST", `/tables/${id}/moves`, { id: type, move: { type } });
  };
  await play(page);
  await page.goto(`/t/${id}`);
  await expect(page.locator(".prompt")).toBeVisible();
  await onEachScreen(page, "review", async (name) =>
    expect.soft(await covered(page, ".stage, .dock > *"), name).toEqual([]),
  );

  await play(guest);
  await expect(page.getByRole("button", { name: "Make it final" })).toBeVisible();
  await onEachScreen(page, "leading");
  await page.getByRole("button", { name: "Make it final" }).click();
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(page.getByRole("button", { name: "Verify" })).toBeVisible();
  await onEachScreen(page, "replay");
});
