import { expect } from "../fixtures.ts";
import { api } from "../steps.ts";

/**
 * Qu A I C
 * D  R N E
 * E  T A S
 * N  N I L
 */
const BOARD = "qaicdrneetasnnil";

export const dice = (page) => page.getByRole("group", { name: "Dice" }).getByRole("button");
export const wordLine = (page) => page.getByLabel("Your word", { exact: true });
export const verdict = (page) => page.locator(".words-line p");
export const found = (page) => page.getByRole("list", { name: "Your words" }).getByRole("listitem");
export const lit = (page) => page.locator('.words-die[data-lit="true"]');
export const scores = (page) => page.locator(".words-scores li");

/** A new player, at a new table with the board above. */
export async function openTable(page, options = {}, seats = [{ kind: "me" }]) {
  await api(page, "POST", "/players", { name: "Ann" });
  const { id } = await api(page, "POST", "/tables", {
    game: "words",
    options: { board: BOARD, ...options },
    seats,
  });
  await page.goto(`/t/${id}`);
  return page.url();
}

export async function shake(page) {
  await page.getByRole("button", { name: "Shake the dice" }).click();
  await expect(wordLine(page)).toBeVisible();
}

export async function type(page, ...words) {
  for (const word of words) {
    await page.keyboard.type(word);
    await page.keyboard.press("Enter");
  }
}

export async function finish(page) {
  await page.getByRole("button", { name: "Finish", exact: true }).click();
  await page.getByRole("button", { name: "Finish now" }).click();
  await expect(wordLine(page)).toBeHidden();
}

/** Presses the key at `code`, on a layout where it types `key`. */
export async function pressOnLayout(page, key, code) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, text: key });
  await browser.send("Input.dispatchKeyEvent", { type: "keyUp", key, code });
}

/** As the browser's own setting does. It is 16 pixels by default. */
export async function setTextSize(page, standard) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard } });
}

const MOST_TABS = 30;

/** Tabs to a button and presses Enter. */
export async function pressByKeyboard(page, name) {
  const button = page.getByRole("button", { name, exact: true });
  const isFocused = () => button.evaluate((element) => element === document.activeElement);
  for (let tabs = 0; tabs < MOST_TABS && !(await isFocused()); tabs++) await page.keyboard.press("Shift+Tab");
  await expect(button).toBeFocused();
  await page.keyboard.press("Enter");
}

async function centres(page, cells) {
  const boxes = await Promise.all(cells.map((cell) => dice(page).nth(cell).boundingBox()));
  return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
}

/** A real touch, which the browser sees only at the centres of these dice. */
export async function swipe(page, cells) {
  const [first, ...rest] = await centres(page, cells);
  const browser = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", first);
  for (const point of rest) await touch("touchMove", point);
  await touch("touchEnd");
}

export async function drag(page, cells) {
  const [first, ...rest] = await centres(page, cells);
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y, { steps: 3 });
  await page.mouse.up();
}
