import AxeBuilder from "@axe-core/playwright";
import { createRandom } from "#games/contract/random.ts";
import { chooseMove } from "#games/pool/bot/bot.ts";
import { LEVELS } from "#games/pool/bot/levels.ts";
import { finish } from "../../games/finish.ts";
import { expect, test } from "../fixtures.ts";
import {
  api,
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
  reading,
  referee,
  sit,
  skipUntil,
} from "./pool-steps.ts";

/** Plain-ball shots, which the table and the two bars are enough for. */
const PLAYER = { ...LEVELS[7], aim: 0.06, simulations: 300, screw: 0, side: 0 };

const logOf = async (page) =>
  (await api(page, "GET", `/tables/${(await tableOf(page)).id}/moves`)).moves.filter(({ move }) => move);
const untilVersion = (page, version) =>
  expect.poll(async () => (await tableOf(page)).version, { intervals: [30] }).toBe(version);

test("two players finish a frame through the link, one by mouse and one by touch", async ({
  page,
  visitor,
}) => {
  test.slow();
  const adjust = () => page.getByRole("radio", { name: "Player 1" }).check();
  const link = await startGame(page, { game: "Pool", way: "Play a friend", name: "Ann", adjust });
  await expect(referee(page)).toContainText("To break");
  const phone = await visitor("phone");
  await joinGame(phone, link, "Bo");
  await phone.goto("about:blank");

  // Ann places the white, then draws the cue back only a little: a bad break.
  await dragBall(page, (await tableOf(page)).state.balls[0], { x: 700, y: 457.2 });
  const grip = await onScreen(page, { x: 200, y: 457.2 });
  await drag(page, grip, { ...grip, x: grip.x - 30 });
  await untilVersion(page, 1);
  expect((await logOf(page))[0].move).toMatchObject({ power: expect.closeTo(23, -1), from: { x: 365.8 } });

  // Bo comes back, and is shown what he missed before the call that it earned.
  await phone.goto(link);
  await expect(phone.getByRole("log", { name: "Moves" })).toContainText(
    "Ann potted nothing. Bo: Free shot B.",
  );
  await button(phone, "Re-rack and break").tap();
  await button(phone, "Re-rack").tap();
  await untilVersion(page, 2);

  const random = createRandom("frame");
  for (let table = await tableOf(page); !table.result; table = await tableOf(page)) {
    const { state, version } = table;
    const player = [page, phone][state.turn];
    const move = finish(chooseMove({ ...state, inHand: false }, PLAYER, random));
    if (move.type === "shot") {
      await skipUntil(player, () => hasCue(player));
      // Bo gives the table away once, so that both of them pot.
      await playShot(player, state.balls, state.turn === 1 && version === 6 ? { ...move, power: 5 } : move);
    } else {
      const choice = button(
        player,
        move.colour ? `${move.colour === "red" ? "Reds" : "Yellows"}` : "Re-rack and break",
      );
      await skipUntil(player, () => choice.isVisible());
      await choice.click();
      if (!move.colour) await button(player, "Re-rack").click();
    }
    await untilVersion(page, version + 1);
  }

  const { winner } = (await tableOf(page)).state;
  for (const [seat, player] of [page, phone].entries()) {
    await skipUntil(player, () => button(player, "Rematch").isVisible());
    await expect(referee(player)).toContainText("Wins match");
    await expect(status(player)).toHaveText(seat === winner ? "You won" : /^(Ann|Bo) won$/);
  }

  await page.getByRole("link", { name: "Replay" }).click();
  await button(page, "Next shot").click();
  await expect(referee(page)).toContainText("Free shot B");
  await button(page, "Next shot").click();
  await expect(referee(page)).toContainText("Two shots");
  await page.getByRole("slider", { name: "shot" }).press("End");
  await expect(referee(page)).toContainText("Wins match");
});

test("a shot is set up and played by keyboard alone, and keys can be redefined", async ({ page }) => {
  await sit(page, { first: 0 });
  await expect(button(page, "Shoot")).toBeEnabled();
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  const opening = await reading(page, "Aim");
  await press("ArrowLeft ArrowLeft ArrowDown d Escape");
  expect([await reading(page, "Aim"), await reading(page, "Power")]).toEqual([opening, 850]);

  await chooseFromMenu(page, "Keys");
  await page.getByRole("radio", { name: "Classic" }).check();
  await press("z");
  await page.getByRole("button", { name: "Raise the cue" }).press("Enter");
  await press("k Escape");
  await page.reload();
  await expect(button(page, "Shoot")).toBeEnabled();

  // Into the hand, 24 mm up, and down; aim; power; on to the spin; raise the cue; shoot.
  await press("d Quote Quote Enter z Shift+z Shift+q Enter x Slash Slash k Enter");
  await untilVersion(page, 1);
  const [{ move, detail }] = await logOf(page);
  expect(move).toMatchObject({
    angle: Math.round(1000 * opening + 1025) % 360_000,
    power: 849,
    side: 50,
    height: -100,
  });
  expect(move.elevation).toBeGreaterThan(5);
  expect(move.from.y).toBeCloseTo(detail.balls[0].y + 24);
});

test("a thumb swings the cue, and only a pull that is let go on the bar shoots", async ({ visitor }) => {
  const page = await visitor("phone");
  await sit(page, { mode: "break" });
  await expect(button(page, "Shoot")).toBeEnabled();
  const [white] = (await tableOf(page)).state.balls;
  const opening = await reading(page, "Aim");
  await dragBall(page, { x: white.x + 300, y: white.y - 300 }, { x: white.x + 300, y: white.y });
  expect((360 + (await reading(page, "Aim")) - opening) % 360).toBeCloseTo(45, 0);

  const { x, y, width, height } = await page.getByRole("slider", { name: "Power" }).boundingBox();
  const at = (share, left = 0) => ({ x: x + width / 2 - left, y: y + height * share });
  await drag(page, at(0.9), at(0.5));
  await drag(page, at(0.2), at(0.8), at(0.01));
  expect(await reading(page, "Power")).toBeCloseTo(250, -1);
  await drag(page, at(0.2), at(0.8), at(0.8, 150));
  expect(await reading(page, "Power")).toBeCloseTo(250, -1);
  await drag(page, at(0.1), at(0.8), at(0.3));
  await untilVersion(page, 1);
  expect((await logOf(page))[0].move.power).toBeCloseTo(90, -1);
});

test("a frame is played against a bot, whose visits are shown and can be skipped", async ({ page }) => {
  test.slow();
  await sit(page, { first: 1 }, [{ kind: "me" }, { kind: "bot", level: 8 }]);
  await expect(status(page)).toHaveText("Minerva is playing");
  const isOver = () => button(page, "Play again").isVisible();
  await skipUntil(page, async () => {
    // The default aim, at the default power. With a nomination to make instead, reds.
    if (await hasCue(page)) await page.keyboard.press("Space");
    if (await button(page, "Reds").isVisible()) await page.keyboard.press("r");
    return isOver();
  });
  await expect(referee(page)).toContainText("Wins match");

  // With no frames, the replay cannot end before the test has pressed its button.
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
  });
  await button(page, "Action replay").click();
  await button(page, "Slow motion").click();
  await expect(button(page, "Slow motion")).toHaveAttribute("aria-pressed", "true");
  await expect(referee(page)).toContainText("Wins match");
});

test("the demo plays on, in a worker, through a change of level and a new match", async ({ page }) => {
  await chooseWay(page, "Pool", "Demo");
  const calls = page.getByRole("log", { name: "Moves" }).getByText(/^(Ivory|Ebony) potted/);
  // The log keeps only its last lines, so each is marked as it is counted.
  async function watchShots(wanted) {
    const countNew = () =>
      calls.evaluateAll((lines) => {
        const fresh = lines.filter((line) => !line.title);
        for (const line of fresh) line.title = "counted";
        return fresh.length;
      });
    await countNew();
    let seen = 0;
    await skipUntil(page, async () => {
      seen += await countNew();
      return seen >= wanted;
    });
  }
  await watchShots(3);
  for (const name of ["Ivory", "Ebony"])
    await page.getByLabel(`${name}’s level`).selectOption({ label: `${name}, level 1` });
  await watchShots(3);
  await button(page, "New match").click();
  await expect(referee(page)).toContainText("To break");
  await expect(status(page)).toHaveText("Ivory is playing");
  await watchShots(2);
  expect(page.workers()).toHaveLength(1);
});

test("after a resignation the table and its replay say who resigned, and give no score", async ({ page }) => {
  await sit(page, { first: 0 }, [{ kind: "me" }, { kind: "bot", level: 1 }]);
  await chooseFromMenu(page, "Resign");
  await button(page, "Resign").click();
  await expect(page.getByText("You resigned.")).toBeVisible();
  await expect(referee(page)).toHaveText("Match over It was not played to the end.");
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(page.getByText("Ann resigned.")).toBeVisible();
  await expect(referee(page)).toHaveText("Match over It was not played to the end.");
});

test("the speed attempt shows a running clock and a place, and has no action replay", async ({ page }) => {
  await startGame(page, { game: "Pool", way: "Speed", name: "Ann" });
  const figures = page.locator(".pool-figures");
  await expect(figures).toContainText("Place1stTime00:00.0");
  await button(page, "Shoot").click();
  await expect(figures).not.toContainText("00:00.0");
  await expect(button(page, "Action replay")).toBeDisabled();
  await expect(button(page, "Skip")).toBeHidden();
});

for (const [mode, colorScheme] of [
  ["match", "light"],
  ["match", "dark"],
  ["practice", "light"],
  ["break", "dark"],
]) {
  test(`${mode} fits every screen and passes axe, in the ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await sit(page, { mode, frames: 3, first: 0 });
    await page.getByRole("button", { name: /^Spin and elevation/ }).click();
    for (const size of PLAYING_SIZES) {
      await page.setViewportSize(size);
      await expect.poll(() => fitsWindow(page), { message: JSON.stringify(size) }).toBe(true);
    }
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}
