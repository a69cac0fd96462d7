import { expect, test } from "vitest";
import { LANGUAGE_CODES } from "#messages/languages.ts";
import { canWrite, capitals } from "../../client/games/hopper/draw/lettering.ts";
import { readCatalogue } from "../../scripts/build/catalogues.ts";

test.for(LANGUAGE_CODES)("Hopper's lettering has every letter of the %s catalogue", async (language) => {
  const texts = Object.values(await readCatalogue(language)).join("");
  const letters = new Set(capitals(texts).match(/[\p{L}¡¿]/gu));
  expect([...letters].filter((letter) => !canWrite(letter))).toEqual([]);
});

test("capitals keep their accents, and a letter with no glyph is known to have none", () => {
  expect(capitals("grüße, ñandú, l’œuf")).toBe("GRÜSSE, ÑANDÚ, L'OEUF");
  expect(["Ñ", "Ç", "Ж", "Å"].map(canWrite)).toEqual([true, true, false, false]);
});
