// Questions and chat at a table, for people who share a device or have several.
import { expect, test } from "../fixtures.ts";
import { api } from "../steps.ts";

async function seatTwo(ann, bo) {
  await api(ann, "POST", "/players", { name: "Ann" });
  const { id } = await api(ann, "POST", "/tables", { game: "pool" });
  await api(bo, "POST", "/players", { name: "Bo" });
  await api(bo, "POST", `/tables/${id}/join`, {});
  return id;
}

const say = (page, id, text) => api(page, "POST", `/tables/${id}/chat`, { id: text, text });
const chatButton = (page) => page.locator(".chat-button");

test("two people on one tablet each have their own unread messages", async ({ page }) => {
  const id = await seatTwo(page, page);
  await say(page, id, "Hello");
  await page.goto(`/t/${id}`);
  await chatButton(page).click();
  await expect(page.getByRole("log", { name: "Messages" })).toContainText("Hello");
  const { players } = await api(page, "GET", "/browser/players");
  await page.goto(`/t/${id}?as=${players.find(({ name }) => name === "Ann").id}`);
  await expect(chatButton(page)).toHaveAccessibleName("Chat, 1 unread");
});

test("messages that were answered from another device are not unread", async ({ page, visitor }) => {
  const bo = await visitor();
  const id = await seatTwo(page, bo);
  await say(bo, id, "One");
  await say(page, id, "Two");
  await say(bo, id, "Three");
  await page.goto(`/t/${id}`);
  await expect(chatButton(page)).toHaveAccessibleName("Chat, 1 unread");
});

test("a double tap answers one claim, and not the next as well", async ({ page, visitor }) => {
  const id = await seatTwo(page, await visitor());
  for (const name of ["Cy", "Di"]) {
    const claimant = await visitor();
    await api(claimant, "POST", "/players", { name });
    await api(claimant, "POST", `/tables/${id}/claims`, { seat: 1 });
  }
  await page.goto(`/t/${id}`);
  const prompt = page.locator(".prompt");
  await expect(prompt).toContainText("Cy");
  // The guard goes by the time since the last touch, which a busy machine would stretch.
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await prompt.getByRole("button", { name: "Refuse" }).click();
  await expect(prompt).toContainText("Di");
  await expect(prompt).toHaveAttribute("aria-disabled", "true");
});
