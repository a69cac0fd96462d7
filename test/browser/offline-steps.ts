import { expect } from "./fixtures.ts";
import { status } from "./steps.ts";

/** From the page of offline games to a new one. `adjust` runs on the form. */
export async function startOffline(page, game, way, adjust = async () => {}) {
  await page.goto("/offline");
  await page.getByRole("region", { name: game }).getByRole("link", { name: way, exact: true }).click();
  await expect(page.getByText("Unranked. The game is played and kept on this device alone.")).toBeVisible();
  await adjust();
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await expect(page).toHaveURL(/\/offline\/\w+\/local-/);
  await expect(status(page)).toBeVisible();
}

/** What IndexedDB holds of the game on screen. Given a value, it stores that in its place. */
export const savedGame = (page, replacement?) =>
  page.evaluate(async (value) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const key = `game${location.pathname.replaceAll("/", ":")}`;
    const store = (await done(indexedDB.open("keyval-store")))
      .transaction("keyval", "readwrite")
      .objectStore("keyval");
    return done(value ? store.put(value, key) : store.get(key));
  }, replacement);
