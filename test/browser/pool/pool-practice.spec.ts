import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { TRICKS } from "../../../client/games/pool/practice/tricks.ts";
import { expect, test } from "../fixtures.ts";
import { api, chooseFromMenu, chooseWay, fitsWindow, PLAYING_SIZES, status, tableOf } from "../steps.ts";
import { button, dragBall, hasCue, reading, skipUntil } from "./pool-steps.ts";

const [SCREW] = TRICKS;
const DAY_MS = 24 * 60 * 60_000;

async function practise(page) {
  await chooseWay(page, "Pool", "Practice");
  await expect(status(page)).toHaveText("Drag any ball, or shoot");
}

async function setUpScrew(page) {
  await button(page, "Tricks").click();
  await page.getByRole("button", { name: "Screw back" }).click();
}

async function shoot(page) {
  await button(page, "Shoot").click();
  await skipUntil(page, () => hasCue(page));
}

async function savedFile(page) {
  await button(page, "Share").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save this position").click(),
  ]);
  await button(page, "Close").click();
  return readFile(await download.path(), "utf8");
}

const ballsOf = async (page) => JSON.parse(await savedFile(page)).balls;
const cloth = (page) => page.getByRole("img", { name: /^Pool table/ });

test("practice makes no table and no player, and survives a reload", async ({ page, context }) => {
  const sent: string[] = [];
  page.on("request", (request) => request.method() !== "GET" && sent.push(request.url()));
  page.on("websocket", (socket) => sent.push(socket.url()));
  await practise(page);
  await expect(page).toHaveURL("/play/pool/practice");
  await setUpScrew(page);
  await shoot(page);
  await expect(page.getByRole("log", { name: "Moves" })).toContainText("You potted a red and a yellow.");
  const left = await ballsOf(page);
  expect(left).toHaveLength(1);

  await page.reload();
  expect(await ballsOf(page)).toEqual(left);
  await button(page, "Retake").click();
  expect(await ballsOf(page)).toEqual(SCREW.balls);
  await button(page, "Re-rack").click();
  expect(await ballsOf(page)).toHaveLength(16);

  expect(sent).toEqual([]);
  expect(await context.cookies()).toEqual([]);
});

test("practice that is left open for a day begins again", async ({ page }) => {
  await page.clock.install();
  await practise(page);
  await setUpScrew(page);
  expect(await ballsOf(page)).toEqual(SCREW.balls);
  await page.clock.fastForward(DAY_MS + 60_000);
  await expect(cloth(page)).toHaveAccessibleName("Pool table with 7 reds, 7 yellows and the black");
  await expect(button(page, "Shoot")).toBeEnabled();
});

test("practice has the keys, How to play and the sound switch, fits every screen and passes axe", async ({
  page,
}) => {
  await practise(page);
  await chooseFromMenu(page, "Turn sound off");
  await chooseFromMenu(page, "Turn sound on");
  await chooseFromMenu(page, "How to play");
  await expect(page.getByRole("heading", { name: "On your own" })).toBeVisible();
  await button(page, "Close").click();
  await chooseFromMenu(page, "Keys");
  await expect(page.getByRole("radio", { name: "Modern" })).toBeChecked();
  await button(page, "Close").click();
  const wheel = page.getByRole("slider", { name: "Aim" });
  expect(await wheel.evaluate((element) => getComputedStyle(element, "::after").content)).toContain(
    "Fine aim",
  );
  for (const size of PLAYING_SIZES) {
    await page.setViewportSize(size);
    await expect.poll(() => fitsWindow(page), { message: JSON.stringify(size) }).toBe(true);
  }
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("a practice table made through the API plays at its link", async ({ page }) => {
  await api(page, "POST", "/players", { name: "Ann" });
  const { id } = await api(page, "POST", "/tables", { game: "pool", options: { mode: "practice" } });
  await page.goto(`/t/${id}`);
  await setUpScrew(page);
  await expect.poll(async () => (await tableOf(page)).state.balls).toEqual(SCREW.balls);
  await shoot(page);
  await expect.poll(async () => (await tableOf(page)).state.balls).toHaveLength(1);
});

test("a trick shot is set up, retaken, and opened from its link in another browser", async ({ visitor }) => {
  const page = await visitor("desktop", { permissions: ["clipboard-read", "clipboard-write"] });
  await practise(page);
  await setUpScrew(page);
  expect(await ballsOf(page)).toEqual(SCREW.balls);

  // Dropped on the red, the yellow settles beside it. Then it is put out of the way.
  await dragBall(page, SCREW.balls[2], { x: 940, y: 720 });
  expect((await ballsOf(page))[2].x).toBeCloseTo(914.4 + 50.8, 0);
  await dragBall(page, { x: 965, y: 720 }, { x: 1400, y: 300 });
  const arranged = await ballsOf(page);
  expect(arranged[2].y).toBeCloseTo(300, -1);

  await shoot(page);
  expect(await ballsOf(page)).toHaveLength(2);
  await button(page, "Retake").click();
  expect(await ballsOf(page)).toEqual(arranged);
  expect([await reading(page, "Aim"), await reading(page, "Power")]).toEqual([90, 320]);
  await expect(page.getByRole("button", { name: /^Spin and elevation: screw 96%/ })).toBeVisible();

  await button(page, "Share").click();
  await button(page, "Share the last shot").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const link = (await page.evaluate(() => navigator.clipboard.readText())).split(" ").at(-1);

  const friend = await visitor("phone");
  await friend.goto(link);
  await expect(friend.getByRole("log", { name: "Moves" })).toContainText("potted a red and the white");
  await expect(status(friend)).toHaveText("Retake it, and try it yourself");
  await button(friend, "Retake").tap();
  expect(await ballsOf(friend)).toEqual(arranged);

  // The friend's own practice is untouched.
  await practise(friend);
  expect(await ballsOf(friend)).toHaveLength(16);
  await friend.goto(link.slice(0, -20));
  await expect(friend.getByText("The link may have been cut short.")).toBeVisible();
});

test("a position is saved and loaded, and a bad file changes nothing", async ({ page }) => {
  await practise(page);
  const saved = await savedFile(page);
  const racked = JSON.parse(saved).balls;
  async function load(text) {
    await button(page, "Share").click();
    await page
      .getByLabel("Load a position")
      .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from(text) });
  }

  await load(JSON.stringify({ balls: racked.slice(1) }));
  await expect(page.getByText("That file was not loaded. There is no cue ball.")).toBeVisible();
  await button(page, "Close").click();
  expect(await ballsOf(page)).toEqual(racked);

  await load(JSON.stringify({ balls: racked.slice(0, 2) }));
  expect(await ballsOf(page)).toHaveLength(2);
  await load(`\ufeff${saved.replaceAll("\n", "\r\n")}`);
  expect(await ballsOf(page)).toEqual(racked);
});
