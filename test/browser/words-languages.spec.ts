import { expect, test } from "./fixtures.ts";
import { finish, found, openTable, pressOnLayout, shake, type, wordLine } from "./words-steps.ts";

test("Spanish is typed with any keyboard, and the review gives true spellings", async ({ page }) => {
  // C  A Ñ I
  // O  N S A
  // Qu U E T
  // R  L M D
  await openTable(page, { language: "es", board: "cañionsaquetrlmd" });
  await expect(page.getByText("Spanish words")).toBeVisible();
  await shake(page);

  // A dead key, with the focus outside the field, is finished as a composition.
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Dead", code: "KeyE" });
  await browser.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await expect(wordLine(page)).toHaveValue("´");
  await browser.send("Input.insertText", { text: "é" });
  await expect(wordLine(page)).toHaveValue("e");
  await type(page, "sta", "ca;a");
  await page.keyboard.insertText("asi\u0301");
  await page.keyboard.press("Enter");
  await page.keyboard.type("ca");
  await pressOnLayout(page, "ñ", "Semicolon");
  await type(page, "as");
  await expect(found(page)).toHaveText(["asi", "caña", /^cañas/, "esta"]);

  await finish(page);
  await page.getByRole("button", { name: /^así,/ }).click();
  await expect(page.getByRole("link", { name: "así" })).toHaveAttribute(
    "href",
    /^https:\/\/es\.wiktionary\.org\/.*as%C3%AD$/,
  );
});
