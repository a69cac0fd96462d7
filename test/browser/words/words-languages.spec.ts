import { expect, test } from "../fixtures.ts";
import { api, tableOf } from "../steps.ts";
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

test("the review's capitals keep a German word's ß", async ({ page }) => {
  await openTable(page, { language: "de", board: "fussnreilaetgmod" });
  await shake(page);
  await type(page, "fuss");
  await finish(page);
  await expect(page.getByRole("button", { name: /^Fuß,/ })).toHaveText("FUẞ", { useInnerText: true });
});

test("a German reader is given German words, for a new table, today's challenge and the leaderboards", async ({
  visitor,
}) => {
  const page = await visitor("phone", { locale: "de-DE" });
  await api(page, "POST", "/players", { name: "Uta" });
  await page.goto("/");
  await page.locator(".today-tile", { hasText: "Wörter" }).click();
  await expect(page.getByText("Ä, Ö, Ü und ß werden")).toBeVisible();
  expect((await tableOf(page)).options).toMatchObject({ daily: true, language: "de" });

  await page.goto("/new/words?way=alone");
  await page.locator(".new-game [type=submit]").click();
  await expect(page.getByText("Ä, Ö, Ü und ß werden")).toBeVisible();

  await page.goto("/leaderboards");
  await page.getByText("Wörter", { exact: true }).click();
  await expect(page).toHaveURL(/words-4x4-de$/);
  await page.getByLabel("Sprache der Wörter").selectOption("Französisch");
  await expect(page).toHaveURL(/words-4x4-fr$/);
});

test("a change of language reaches the new-game form and other tabs, and a shared challenge keeps its own", async ({
  visitor,
}) => {
  const page = await visitor("phone", { locale: "de-DE" });
  await api(page, "POST", "/players", { name: "Uta" });
  const start = async (path) => {
    await page.goto(path);
    await page.locator(".new-game [type=submit]").click();
    await page.waitForURL("/t/*");
    return (await tableOf(page)).options;
  };
  expect((await start("/new/words?way=alone")).language).toBe("de");

  const other = await page.context().newPage();
  for (const tab of [page, other]) await tab.goto("/");
  for (const tab of [page, other]) {
    await tab.getByRole("button", { name: "Deutsch" }).click();
    await tab.getByRole("button", { name: "Français" }).click();
    await expect(tab.locator("html")).toHaveAttribute("lang", "fr");
  }
  expect((await start("/new/words?way=alone")).language).toBe("fr");
  expect(await start("/new/words?board=words-daily.")).toMatchObject({ daily: true, language: "en" });
});
