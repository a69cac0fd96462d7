import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Language } from "#games/contract/languages.ts";
import { Dictionary, dictionaryPath } from "#games/words/dictionary/dictionary.ts";
import { buildDictionary } from "../../scripts/build/dictionary/dictionary.ts";

export const dictionaryFolder = await buildDictionary();

export const readDictionary = (language: Language = "en") =>
  new Dictionary(
    new Uint8Array(readFileSync(join(dictionaryFolder, dictionaryPath(language)))).buffer,
    language,
  );

const loaded = new Map<Language, { dictionary: Dictionary }>();

/** What a table would hand to `prepare`. */
export function resourcesFor(language: Language = "en") {
  if (!loaded.has(language)) loaded.set(language, { dictionary: readDictionary(language) });
  return loaded.get(language)!;
}

export const resources = resourcesFor();
