// What the random player may do next. Each choice is its description, and the way to do it.
import { pick, type Random } from "#games/contract/random.ts";
import { WORDS } from "./games.ts";
import type { Phone } from "./phone.ts";

type Action = [description: string, run: () => Promise<unknown>];

const TEXTS = [...WORDS, "Cy", "", " ", "0", "7", "-1", "<b>&amp;", "مرحبا", "🎲", "w".repeat(70)];
/** The parts of the screen. Without these weights, a board's many squares would crowd out the one menu. */
const PARTS = { sheet: 8, stage: 8, dock: 3, prompt: 2, page: 2 };

function weighted<T>(random: Random, choices: [weight: number, choice: T][]): T {
  return pick(
    random,
    choices.flatMap(([weight, choice]) => Array(weight).fill(choice)),
  );
}

const within = (random: Random, { left, top, width, height }) => ({
  x: Math.round(left + random.next() * width),
  y: Math.round(top + random.next() * height),
});

const path = (points) => points.map(({ x, y }) => `${x},${y}`).join(" ");

function anywhere(random: Random, phone: Phone): Action {
  const screen = { left: 0, top: 0, ...phone.page.viewportSize() };
  const points = Array.from({ length: 1 + random.below(3) }, () => within(random, screen));
  return [`touches ${path(points)}`, () => phone.touch(...points)];
}

function use(random: Random, phone: Phone, control): Action {
  const { name, x, y } = control;
  if (control.isSurface) {
    const points = Array.from({ length: 1 + random.below(4) }, () => within(random, control.box));
    return [`touches "${name}" at ${path(points)}`, () => phone.touch(...points)];
  }
  if (control.isField) {
    const text = pick(random, TEXTS);
    return [`enters "${text}" in "${name}"`, () => phone.touch(control).then(() => phone.enter(text))];
  }
  if (control.isList) {
    // The list that a tap opens is the browser's own, and outside the page.
    const key = pick(random, ["ArrowDown", "ArrowUp"]);
    const focus = () => phone.page.evaluate((at) => document.elementFromPoint(...at)?.focus(), [x, y]);
    return [`presses ${key} in "${name}"`, () => focus().then(() => phone.page.keyboard.press(key))];
  }
  if (random.below(8) > 0) return [`taps "${name}"`, () => phone.touch(control)];
  return [`taps "${name}" twice`, () => phone.touch(control).then(() => phone.touch(control))];
}

async function press(random: Random, phone: Phone): Promise<Action> {
  const parts = Map.groupBy(await phone.controls(), ({ part }) => part);
  if (parts.size === 0) return anywhere(random, phone);
  const controls = weighted(
    random,
    [...parts].map(([part, inPart]) => [PARTS[part] ?? 1, inPart]),
  );
  const surfaces = controls.filter(({ isSurface, isField }) => isSurface || isField);
  return use(random, phone, pick(random, surfaces.length > 0 && random.below(2) ? surfaces : controls));
}

/** `link` is the table that both phones are meant to be at. */
export function chooseAction(random: Random, phone: Phone, link: string): Action | Promise<Action> {
  const isAway = !phone.page.url().endsWith(link);
  const choose = weighted<() => Action | Promise<Action>>(random, [
    [phone.isInApp ? 60 : 0, () => press(random, phone)],
    [phone.isInApp ? 4 : 0, () => anywhere(random, phone)],
    [phone.isInApp ? 3 : 0, () => ["reloads", phone.reload]],
    [isAway && phone.isInApp ? 12 : 2, () => ["goes back", phone.back]],
    [isAway ? 8 : 1, () => ["opens the link", () => phone.open(link)]],
    [1, () => ["turns the phone", () => phone.turn()]],
    [phone.isCut ? 0 : 4, () => ["loses the network", () => phone.cut()]],
    [phone.isCut ? 16 : 0, () => ["finds the network", () => phone.reconnect()]],
  ]);
  return choose();
}
