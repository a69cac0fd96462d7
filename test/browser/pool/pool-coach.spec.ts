import AxeBuilder from "@axe-core/playwright";
import { createRandom } from "#games/contract/random.ts";
import { chooseMove } from "#games/pool/bot/bot.ts";
import { LEVELS } from "#games/pool/bot/levels.ts";
import { judgeShot } from "#games/pool/coach/verdict.ts";
import { LESSONS } from "../../../client/games/pool/guide/lessons.ts";
import { finish } from "../../games/finish.ts";
import { expect, test } from "../fixtures.ts";
import { api, fitsWindow, PLAYING_SIZES, status, tableOf } from "../steps.ts";
import { button, hasCue, playShot, reading, sit, skipUntil } from "./pool-steps.ts";

async function inspect(page) {
  const usual = page.viewportSize();
  for (const size of [...PLAYING_SIZES, usual]) {
    await page.setViewportSize(size);
    await expect.poll(() => fitsWindow(page), { message: JSON.stringify(size) }).toBe(true);
  }
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

test("a player reviews a frame, retakes a miss and pots it", async ({ visitor }) => {
  test.slow();
  const page = await visitor("phone");
  await api(page, "POST", "/players", { name: "Ann" });
  const seats = [{ kind: "me" }, { kind: "me", name: "Bo" }];
  let table = await api(page, "POST", "/tables", { game: "pool", options: { variant: "american" }, seats });
  const [shots, random] = [[], createRandom("frame")];
  await page.goto(`/t/${table.id}/review`);
  await expect(page.getByText("A game can be reviewed once it is over.")).toBeVisible();
  while (!table.result) {
    const { state } = table;
    const move = finish(chooseMove(state, LEVELS[1], random));
    if (move.type === "shot") shots.push([state, move]);
    await api(page, "POST", `/tables/${table.id}/moves`, { id: crypto.randomUUID(), seat: state.turn, move });
    table = await tableOf(page);
  }
  await page.goto(`/t/${table.id}/replay`);
  await page.getByRole("link", { name: "Review" }).click();
  const moments = page.getByRole("group", { name: "Key moments" }).getByRole("button");
  await expect(moments).toHaveCount(3, { timeout: 60_000 });
  await expect(moments.and(page.locator("[aria-pressed=true]"))).toHaveCount(1);
  await expect(page.locator(".review-verdict")).toContainText("The blue line is better");
  await inspect(page);
  await button(page, "Summary").click();
  await expect(page.getByRole("row", { name: /^Accuracy \d+% \(\d+ of \d+\)/ })).toBeVisible();
  await page.keyboard.press("Escape");

  const miss = shots.findIndex(([view, move]) => {
    const { attempt, foul, pots, better } = judgeShot(view, move);
    return attempt?.fault && !foul && pots === 0 && better.chance > 0.5;
  });
  await page.getByRole("slider", { name: "shot" }).fill(`${miss + 1}`);
  await expect(page.locator(".review-verdict")).toContainText(/Missed the \d+: .*%/);
  await button(page, "Watch the better shot").click();
  await button(page, "Try it").click();
  await button(page, "Shoot").click();
  await skipUntil(page, () => page.getByText("No pot this time.").isVisible());
  await button(page, "Try again").click();
  await button(page, "Hint").click();
  await button(page, "Set it up").click();
  await button(page, "Shoot").click();
  await skipUntil(page, () => page.getByText("Potted.", { exact: true }).isVisible());
  await button(page, "Back to the review").click();
  await expect(page.locator(".review-verdict")).toContainText(`Shot ${miss + 1},`);
});

test("against the computer, help asks once, a hint sets a shot up, and undo brings it back", async ({
  page,
}) => {
  // Only a wild fluke could end a rack of eight-ball, or set it up afresh, in one visit after a full break.
  await sit(page, { first: 0, variant: "american" }, [{ kind: "me" }, { kind: "bot", level: 1 }]);
  const {
    version,
    state: { balls },
  } = await tableOf(page);
  await expect(button(page, "Undo")).toBeDisabled();
  await button(page, "Hint").click();
  await expect(page.getByText("does not count for the ladder")).toBeVisible();
  await button(page, "Show the hint").click();
  await button(page, "Set it up").click();
  await expect(page.locator(".pool-hint")).toContainText(/^Break .*at power \d+/);
  await inspect(page);
  const aim = await reading(page, "Aim");
  await page.keyboard.press("Shift+ArrowLeft");
  await button(page, "Shoot").click();
  await expect.poll(async () => (await tableOf(page)).version).toBeGreaterThan(version + 1);
  await skipUntil(page, () => hasCue(page));
  await button(page, "Undo").click();
  await expect.poll(async () => (await tableOf(page)).state).toMatchObject({ balls, help: { used: true } });
  await expect.poll(() => reading(page, "Aim")).toBeCloseTo((aim + 0.025) % 360, 3);
});

test("the guided frame teaches aim, power and spin by touch, and a slip can be tried again", async ({
  visitor,
}) => {
  const page = await visitor("phone");
  await page.goto("/learn/pool");
  const card = page.getByRole("region", { name: "Guide" });
  const until = (text) => skipUntil(page, () => card.getByText(text).isVisible());
  const next = async (title) => {
    await button(page, "Next").click();
    await expect(status(page)).toHaveText(title);
    await expect(button(page, "Shoot")).toBeEnabled();
  };
  await expect(button(page, "Shoot")).toBeEnabled();
  await expect(page.locator(".pool-hint"), "a second instruction").toBeHidden();
  await button(page, "Shoot").click();
  await until("Not quite.");
  await inspect(page);
  await button(page, "Try again").click();
  await expect(button(page, "Shoot")).toBeEnabled();
  await playShot(page, LESSONS[0].balls, { angle: 18_500, power: 170 });
  await until("Potted.");
  await next("Power");
  await playShot(page, LESSONS[1].balls, { angle: 225_000, power: 110 });
  await until("Just right.");
  await next("Spin");
  await page.getByRole("button", { name: /^Spin and elevation/ }).click();
  const { x, y, width } = await page.locator(".pool-tip").boundingBox();
  await page.touchscreen.tap(x + width / 2, y + 0.9 * width);
  await button(page, "Shoot").click();
  await until("That is screw.");
  await next("The black");
  await playShot(page, LESSONS[3].balls, { angle: 337_500, power: 170 });
  await until("You won the frame.");
});
