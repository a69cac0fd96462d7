import { expect, test } from "./fixtures.ts";
import { api, tableOf } from "./steps.ts";

const start = (page) => page.getByRole("button", { name: "Start", exact: true });
const fold = (page) => page.locator("summary");

test.beforeEach(({ page }) => api(page, "POST", "/players", { name: "Ann" }));

test("a number out of range stays as typed, and unfolds with the reason when Start is pressed", async ({
  page,
}) => {
  await page.goto("/new/words?way=alone");
  await fold(page).click();
  const seconds = page.getByLabel("Seconds");
  await seconds.clear();
  await seconds.pressSequentially("2000");
  await page.getByLabel("Look words up").click();
  await expect(seconds).toHaveValue("2000");
  await fold(page).click();
  await start(page).click();
  await expect(seconds).toBeFocused();
  await expect(seconds).toHaveAccessibleDescription("Choose a whole number from 5 to 1800.");

  await page.goto("/new/pool");
  await fold(page).click();
  await page.getByLabel("Frames").fill("4");
  await expect(page.getByText("Choose 3 or 5.")).toBeVisible();
  await page.getByLabel("Frames").fill("5");
  await start(page).click();
  await expect(page).toHaveURL(/\/t\//);
  expect((await tableOf(page)).options.frames).toBe(5);
});

test("remembered options show while folded, and Back to standard clears them all", async ({ page }) => {
  await page.goto("/new/words?way=alone");
  await fold(page).click();
  await page.getByLabel("The board’s letters").fill("ABCDEFGHIJKLMNOP");
  await page.getByLabel("House words to allow").fill("blorp");
  await start(page).click();
  await expect(page).toHaveURL(/\/t\//);

  await page.goto("/new/words?way=alone");
  await expect(fold(page)).toContainText("A board that you chose · 1 house word");
  await fold(page).click();
  await page.getByLabel("Words to forbid").fill("it's");
  await page.getByRole("button", { name: "Back to standard" }).click();
  await expect(fold(page)).toHaveText("Options");
  for (const field of ["House words to allow", "Words to forbid"])
    await expect(page.getByLabel(field)).toHaveValue("");
});

test("a daily challenge that has been begun or played does not offer Start", async ({ page }) => {
  await page.goto("/new/words?way=daily");
  await start(page).click();
  await expect(page).toHaveURL(/\/t\//);
  const link = page.url();
  await page.goto("/new/words?way=daily");
  await expect(page.getByRole("button", { name: "Carry on" })).toBeVisible();

  await api(page, "POST", `/tables/${link.slice(-10)}/resign`, {});
  // The form learns it from D1, which hears of it within two seconds.
  await expect(async () => {
    await page.reload();
    await expect(page.getByText("You have had today’s attempt.")).toBeVisible({ timeout: 5000 });
  }).toPass();
  await page.getByRole("button", { name: "See your result" }).click();
  await expect(page).toHaveURL(link);
});

test("a leaderboard is promised neither to a shared device nor to a hidden player", async ({ page }) => {
  await page.goto("/new/spheres?way=device");
  await expect(page.locator(".ranking")).toContainText("one seat each");
  await api(page, "PATCH", "/me", { hidden: true });
  await page.goto("/new/spheres?way=computer");
  await page.getByRole("radio", { name: "Bramble" }).check();
  await expect(page.locator(".ranking")).toContainText("will not be on the leaderboards");
});
