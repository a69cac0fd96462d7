import { expect } from "../fixtures.ts";
import { startGame, status } from "../steps.ts";

export const square = (page, name) => page.getByRole("button", { name: new RegExp(`^${name},`) });

/** Each square's colour, or null, as drawn. */
export const boardOn = (page) =>
  page
    .locator(".spheres .hollow")
    .evaluateAll((hollows) =>
      hollows.map((hollow) => (hollow.firstChild ? Number(hollow.firstChild.dataset.colour) : null)),
    );

export const startSpheres = (page, { way = "Four players", name = "Ann", turns } = {}) =>
  startGame(page, {
    game: "Spheres",
    way,
    name,
    adjust: turns && (() => page.getByLabel(/^Turns/).fill(`${turns}`)),
  });

/** Waits for the turn and takes the first empty square. */
export async function takeTurn(page) {
  await expect(status(page)).toHaveText(/Your turn|’s turn/, { timeout: 30_000 });
  await page
    .getByRole("button", { name: /, empty\. Becomes/ })
    .first()
    .click();
}
