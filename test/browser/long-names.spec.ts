// Each game's own screens hold long names whole, on a phone either way up and with large text.
import { expect, test } from "./fixtures.ts";
import { findLayoutFaults } from "./layout-faults.ts";
import { api, status } from "./steps.ts";
import { found, setTextSize, shake, type } from "./words/words-steps.ts";

const NAMES = ["Alexandria Montgomery", "Wolfeschlegelsteinhausen"];
const TWO = [{ kind: "me" }, { kind: "open" }];
const SCREENS = [
  { width: 320, height: 568, font: 16 },
  { width: 844, height: 390, font: 16 },
  { width: 360, height: 640, font: 32 },
  { width: 844, height: 390, font: 32 },
];

test.use({ reducedMotion: "reduce" });

async function seatTwo(page, visitor, request) {
  const guest = await visitor();
  for (const [i, player] of [page, guest].entries())
    await api(player, "POST", "/players", { name: NAMES[i] });
  const { id } = await api(page, "POST", "/tables", request);
  await api(guest, "POST", `/tables/${id}/join`, {});
  await page.goto(`/t/${id}`);
  return { id, guest };
}

/** Runs in the page. It lists what lies over the bar or the dock, and lists that are too small for what they hold. */
function findSpills() {
  const stage = document.querySelector(".stage").getBoundingClientRect();
  const faults = [];
  for (const part of document.querySelectorAll(".pool-player, .spheres-scores li, .spheres-key")) {
    let shown = part;
    for (let box = part; !box.matches(".stage"); box = box.parentElement)
      if (getComputedStyle(box).overflowY === "auto") shown = box;
    const { top, bottom } = shown.getBoundingClientRect();
    if (top < stage.top - 8 || bottom > stage.bottom + 8)
      faults.push(`outside the stage: ${part.textContent}`);
  }
  for (const list of document.querySelectorAll(".words-lists, .hopper-panel"))
    if (list.scrollWidth > list.clientWidth + 1) faults.push(`scrolls sideways: .${list.className}`);
  const word = document.querySelector(".words-found li");
  if (word?.offsetHeight > word?.parentElement.clientHeight) faults.push("no room for a row of found words");
  return faults;
}

async function expectWhole(page, part) {
  await expect(page.locator(part).first()).toBeVisible();
  for (const { font, ...size } of SCREENS) {
    await setTextSize(page, font);
    await page.setViewportSize(size);
    const faults = async () => [
      ...(await page.evaluate(findSpills)),
      ...(await page.evaluate(findLayoutFaults)).filter((fault) =>
        /^cut off.* in \.(words|hopper|pool|spheres)/.test(fault),
      ),
    ];
    await expect
      .configure({ soft: true, timeout: 3000 })
      .poll(faults, `${part}, ${size.width} px, ${font} px text`)
      .toEqual([]);
  }
}

test("Words, during and after a round", async ({ page, visitor }) => {
  const { id } = await seatTwo(page, visitor, {
    game: "words",
    options: { board: "qaicdrneetasnnil" },
    seats: TWO,
  });
  await shake(page);
  await type(page, "rain");
  await expect(found(page)).toHaveCount(1);
  await expectWhole(page, ".words-found");
  await api(page, "POST", `/tables/${id}/moves`, { id: "stop", move: { type: "stop" } });
  await expectWhole(page, ".words-scores");
});

test("Hopper's standings", async ({ page, visitor }) => {
  await seatTwo(page, visitor, { game: "hopper", seats: TWO });
  await expectWhole(page, ".hopper-scores");
});

for (const [game, options] of [
  ["pool", { frames: 3 }],
  ["spheres", {}],
]) {
  test(`the scores of ${game}, once it is over`, async ({ page, visitor }) => {
    const { id, guest } = await seatTwo(page, visitor, { game, options });
    await api(guest, "POST", `/tables/${id}/resign`, {});
    if (game === "spheres") await api(page, "POST", `/tables/${id}/resign`, {});
    await expect(page.getByRole("link", { name: "Replay" })).toBeVisible();
    await expectWhole(page, `.${game}-scores`);
    for (const { font, ...size } of SCREENS) {
      await setTextSize(page, font);
      await page.setViewportSize(size);
      const share = async () => (await page.locator(".stage").boundingBox()).height / size.height;
      await expect
        .configure({ soft: true, timeout: 3000 })
        .poll(share, `the game's share, ${size.width} px, ${font} px text`)
        .toBeGreaterThan(0.45);
    }
  });
}

test("a replay's bar counts players whose names it cannot hold", async ({ page, visitor }) => {
  const { id, guest } = await seatTwo(page, visitor, { game: "hopper", seats: [...TWO, { kind: "open" }] });
  const third = await visitor();
  await api(third, "POST", "/players", { name: "Bartholomew Okonkwo" });
  await api(third, "POST", `/tables/${id}/join`, {});
  for (const player of [guest, third, page]) await api(player, "POST", `/tables/${id}/resign`, {});
  await expect(status(page)).toHaveText("Game over");
  await page.goto(`/t/${id}/replay`);
  await expect(status(page)).toHaveText("3 players");
  await expect(page.locator(".dock")).toContainText("Game over.");
});
