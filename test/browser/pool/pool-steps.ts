// Playing Pool as a person does, by mouse or by touch.

import { physicsOf, whiteOf } from "#games/pool/balls.ts";
import { BORDER } from "../../../client/games/pool/draw/camera.ts";
import { expect } from "../fixtures.ts";
import { wordsOf } from "../languages/language-steps.ts";
import { api, rewriteTable } from "../steps.ts";

export const button = (page, name) => page.getByRole("button", { name: wordsOf(page, name), exact: true });
const slider = (page, name) => page.getByRole("slider", { name: wordsOf(page, name) });
export const reading = async (page, name) => Number(await slider(page, name).getAttribute("aria-valuenow"));
export const referee = (page) => page.locator(".pool-referee");

/** Where a place on the table is on the screen. Upright, baulk is at the bottom. */
export async function onScreen(page, { x, y }, variant?) {
  const { length, width } = physicsOf(variant).table;
  const box = await page.locator(".pool-table").boundingBox();
  const [long, short] = [Math.max(box.width, box.height), Math.min(box.width, box.height)];
  const scale = Math.min(long / (length + 2 * BORDER), short / (width + 2 * BORDER));
  const [along, across] = [(x - length / 2) * scale, (y - width / 2) * scale];
  const [right, down] = box.height > box.width ? [-across, -along] : [along, -across];
  return { x: box.x + box.width / 2 + right, y: box.y + box.height / 2 + down };
}

/** A pointer goes through these points: a finger on a phone, and otherwise the mouse. */
export async function drag(page, first, ...rest) {
  if (await page.evaluate(() => navigator.maxTouchPoints === 0)) {
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of rest) await page.mouse.move(x, y);
    return page.mouse.up();
  }
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", first);
  for (const point of rest) await touch("touchMove", point);
  await touch("touchEnd");
  await device.detach();
}

export const dragBall = async (page, from, to, variant?) =>
  drag(page, await onScreen(page, from, variant), await onScreen(page, to, variant));

/** Taps the table on the line of the shot, and rolls the wheel for what is left. */
async function aim(page, white, angle: number, variant?) {
  const { table } = physicsOf(variant);
  const [dx, dy] = [Math.cos, Math.sin].map((part) => part((angle * Math.PI) / 180_000));
  const room = (at, towards, size) => ((towards > 0 ? size + 60 : -60) - at) / (towards || -1e-9);
  const far = Math.min(400, room(white.x, dx, table.length), room(white.y, dy, table.width));
  await drag(page, await onScreen(page, { x: white.x + far * dx, y: white.y + far * dy }, variant));
  const off = ((1000 * (await reading(page, "Aim")) - angle + 540_000) % 360_000) - 180_000;
  const { x, y, width, height } = await slider(page, "Aim").boundingBox();
  const rolled = (by) => ({
    x: x + width / 2 + (width > height ? by : 0),
    y: y + height / 2 + (width > height ? 0 : by),
  });
  await drag(page, rolled(0), rolled(40), rolled(off / 16));
}

export async function playShot(page, balls, { angle, power, pocket }, variant?) {
  await aim(page, whiteOf(balls), angle, variant);
  if (pocket !== undefined)
    await drag(page, await onScreen(page, physicsOf(variant).table.pockets[pocket], variant));
  const { x, y, width, height } = await slider(page, "Power").boundingBox();
  const pulled = (share) => ({ x: x + width / 2, y: y + height * share });
  await drag(page, pulled(0.02), pulled(0.5), pulled(Math.sqrt(power / 1000)));
}

/** Skips whatever is shown until this is true of the page. */
export const skipUntil = (page, isReached) =>
  expect
    .poll(
      async () => {
        await page.evaluate(
          (name) => document.querySelector(`[aria-label="${name}"]`)?.click(),
          wordsOf(page, "Skip"),
        );
        return isReached();
      },
      { intervals: [30], timeout: 40_000 },
    )
    .toBe(true);

export const hasCue = (page) =>
  page.getByRole("button", { name: wordsOf(page, "Shoot"), exact: true, disabled: false }).isVisible();

/** For shots that are played blind, one of which may pot both colours. */
export async function hasCueOnceNominated(page) {
  if (await button(page, "Reds").isVisible()) await page.keyboard.press("r");
  return hasCue(page);
}

export async function sit(page, options, seats?) {
  await api(page, "POST", "/players", { name: "Ann" });
  const { id } = await api(page, "POST", "/tables", { game: "pool", options, seats });
  await page.goto(`/t/${id}`);
  return id;
}

/**
 * Shows the page a position that would take long to play into. Its moves do not reach the server, and are collected
 * in the list that this gives.
 */
export async function rewriteView(page, change) {
  const sent = [];
  await rewriteTable(page, (table) => ({ ...table, state: change(table.state) }));
  await page.routeWebSocket(/\/socket/, (socket) =>
    socket.onMessage((message) => {
      if (message.includes('"move"')) sent.push(JSON.parse(message).move);
    }),
  );
  return sent;
}
