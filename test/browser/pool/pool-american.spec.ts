import AxeBuilder from "@axe-core/playwright";
import { createRandom } from "#games/contract/random.ts";
import { chooseMove } from "#games/pool/bot/bot.ts";
import { LEVELS } from "#games/pool/bot/levels.ts";
import { AMERICAN } from "#games/pool/physics/constants.ts";
import { toFile } from "../../../client/games/pool/practice/position-file.ts";
import { finish } from "../../games/finish.ts";
import { ball } from "../../games/pool/told.ts";
import { expect, test } from "../fixtures.ts";
import {
  chooseFromMenu,
  chooseWay,
  fitsWindow,
  joinGame,
  PLAYING_SIZES,
  startGame,
  status,
  tableOf,
} from "../steps.ts";
import {
  button,
  drag,
  dragBall,
  hasCue,
  onScreen,
  playShot,
  referee,
  rewriteView,
  sit,
  skipUntil,
} from "./pool-steps.ts";

const PLAYER = { ...LEVELS[7], aim: 0.06, simulations: 200, screw: 0, side: 0 };

for (const [variant, choice, name, lesson] of [
  ["american", "American", "American eight-ball", "Call the 8"],
  ["nine-ball", "Nine-ball", "Nine-ball", "Push out"],
]) {
  test(`two people finish a rack of ${name} by link, one by touch`, async ({ page, visitor }) => {
    test.slow();
    async function adjust() {
      await page.getByRole("radio", { name: choice }).check();
      await page.getByRole("radio", { name: "Player 1" }).check();
    }
    const link = await startGame(page, { game: "Pool", way: "Play a friend", name: "Ann", adjust });
    const phone = await visitor("phone");
    await joinGame(phone, link, "Bo");
    await expect(button(page, "Shoot")).toBeEnabled();
    await expect(button(page, "Hint")).toBeHidden();

    const random = createRandom("rack");
    for (let table = await tableOf(page); !table.result; table = await tableOf(page)) {
      const { state, version } = table;
      const player = [page, phone][state.turn];
      // Ann fouls early on, so that Bo has ball in hand. Choices other than to play on are left to other tests.
      const move =
        version === 1 && state.turn === 0
          ? { angle: 0, power: 4 }
          : finish(chooseMove({ ...state, call: "play-on" }, PLAYER, random));
      await skipUntil(player, () => hasCue(player));
      if (move.from) await dragBall(player, state.balls[0], move.from, variant);
      await playShot(player, move.from ? [{ colour: "white", ...move.from }] : state.balls, move, variant);
      await expect.poll(async () => (await tableOf(page)).version, { intervals: [30] }).toBe(version + 1);
    }

    const { winner, variant: played } = (await tableOf(page)).state;
    expect(played).toBe(variant);
    for (const [seat, player] of [page, phone].entries()) {
      await skipUntil(player, () => button(player, "Rematch").isVisible());
      await expect(status(player)).toHaveText(seat === winner ? "You won" : /^(Ann|Bo) won$/);
    }
    await chooseFromMenu(phone, "How to play");
    await expect(phone.getByRole("heading", { name: lesson })).toBeVisible();
    await chooseWay(page, "Pool", "Play a friend");
    await expect(page.locator(".changed-options")).toContainText(name);
  });
}

const MID_RACK = { call: "play-on", breaking: null, inHand: false };

test("a shot at the 8 waits for a pocket to be tapped, and the loupe keeps clear of the thumb", async ({
  visitor,
}) => {
  const page = await visitor("phone");
  const balls = [ball("w", 1500, 500), ball("8", 1900, 800), ball("12", 500, 300)];
  const sent = await rewriteView(page, (view) => ({
    ...view,
    ...MID_RACK,
    balls,
    colours: ["solid", "stripe"],
  }));
  await sit(page, { variant: "american", first: 0 });
  await button(page, "Shoot").tap();
  await expect(page.locator(".pool-flash")).toContainText("Call a pocket");

  const loupe = page.locator(".pool-loupe");
  await expect(loupe).toHaveAttribute("hidden");
  const thumb = await onScreen(page, { x: 300, y: 200 }, "american");
  const device = await page.context().newCDPSession(page);
  for (const [type, by] of [
    ["touchStart", 0],
    ["touchMove", 30],
    ["touchMove", 6],
  ])
    await device.send("Input.dispatchTouchEvent", { type, touchPoints: [{ ...thumb, x: thumb.x + by }] });
  await expect(loupe).toBeVisible();
  const { x, y, width } = await loupe.boundingBox();
  for (const point of [thumb, await onScreen(page, balls[1], "american")])
    expect(Math.hypot(x + width / 2 - point.x, y + width / 2 - point.y)).toBeGreaterThan(width / 2 + 10);
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(loupe).toBeHidden();

  expect(sent).toEqual([]);
  await drag(page, await onScreen(page, AMERICAN.table.pockets[5], "american"));
  await button(page, "Shoot").tap();
  await expect.poll(() => sent).toMatchObject([{ pocket: 5 }]);
});

test("a push-out is declared with a button, and the opponent can hand it back", async ({ page }) => {
  const balls = [ball("w", 600, 500), ball("1", 1900, 800), ball("9", 1500, 300)];
  const sent = await rewriteView(page, (view) => ({ ...view, ...MID_RACK, balls, call: "may-push-out" }));
  await sit(page, { variant: "nine-ball", first: 0 }, [{ kind: "me" }, { kind: "me", name: "Bo" }]);
  await button(page, "Push out").click();
  for (const size of PLAYING_SIZES) {
    await page.setViewportSize(size);
    await expect.poll(() => fitsWindow(page), { message: JSON.stringify(size) }).toBe(true);
  }
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await playShot(page, balls, { angle: 180_000, power: 30 }, "nine-ball");
  await skipUntil(page, () => button(page, "Hand it back").isVisible());
  await button(page, "Hand it back").click();
  await page.getByRole("dialog").getByRole("button", { name: "Hand it back" }).click();
  await expect(referee(page)).toContainText("Ann is on the 1.");
  expect(sent[0]).toMatchObject({ pushOut: true });
});

test("practice remembers its game, and refuses another game's position", async ({ page }) => {
  await page.goto("/play/pool/practice");
  await button(page, "Game").click();
  await page.getByRole("radio", { name: "Nine-ball" }).check();
  await page.reload();
  const table = page.getByRole("img", { name: "Pool table with these balls: 1, 2, 3, 4, 5, 6, 7, 8, 9" });
  await button(page, "Share").click();
  const buffer = Buffer.from(toFile({ balls: [ball("w", 300, 300), ball("r", 900, 400)] }));
  await page
    .getByLabel("Load a position")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
  await expect(page.getByText("It is for another game: English eight-ball.")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(table).toBeVisible();
});
