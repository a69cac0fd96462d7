// What a player does with a browser. All input is the browser's own, and none is made up by a script in the page.
import { expect } from "@playwright/test";
import { By } from "selenium-webdriver";
import { Pointer } from "selenium-webdriver/lib/input.js";

/** Long enough for each part of a gesture to be seen in a frame of its own. */
const MOVE_MS = 60;

export class Phone {
  readonly driver;
  readonly #origin: string;
  readonly #pointer: Pointer;

  constructor(driver, origin: string, pointer: string) {
    this.driver = driver;
    this.#origin = origin;
    this.#pointer = new Pointer(pointer, pointer);
  }

  open(path: string) {
    return this.driver.get(this.#origin + path);
  }

  /** The text of everything that a selector matches. */
  texts(selector: string): Promise<string[]> {
    return this.driver.executeScript(
      (wanted) => [...document.querySelectorAll(wanted)].map((element) => element.textContent),
      selector,
    );
  }

  /** Waits for something that can be pressed, and gives a point of it: its middle, or so far down it. */
  async pointOn(selector: string, { text = "", down = 0.5 } = {}) {
    let point = null;
    await expect
      .poll(async () => (point = await this.driver.executeScript(findPoint, selector, text, down)), {
        message: `${selector} ${text} can be pressed`,
        intervals: [100],
      })
      .not.toBeNull();
    return point;
  }

  async tap(selector: string, text = "") {
    await this.drag(await this.pointOn(selector, { text }));
  }

  drag(first, ...rest) {
    const pointer = this.#pointer;
    const moves = rest.map((point) => pointer.move({ ...point, duration: MOVE_MS }));
    const gesture = [pointer.move({ ...first, duration: 0 }), pointer.press(), ...moves, pointer.release()];
    return this.driver
      .actions({ async: true })
      .insert(pointer, ...gesture)
      .perform();
  }

  async type(selector: string, text: string) {
    await this.tap(selector);
    await this.driver.findElement(By.css(selector)).sendKeys(text);
  }
}

/** Runs in the page. */
function findPoint(selector, text, down) {
  const element = [...document.querySelectorAll(selector)].find((one) => one.textContent.includes(text));
  if (!element || element.closest(":disabled, [aria-disabled=true]")) return null;
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height * down].map(Math.round);
  return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}
