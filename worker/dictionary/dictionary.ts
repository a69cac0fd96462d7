import type { Language } from "#games/contract/languages.ts";
import { Dictionary, dictionaryPath } from "#games/words/dictionary/dictionary.ts";
import type { Database } from "../db/database.ts";
import { wordChanges } from "../db/schema.ts";
import { fromKey, isKeyIn } from "./keys.ts";

// Only finished work is remembered: a promise shared between requests dies with the request that made it.
const built: Partial<Record<Language, Dictionary>> = {};

/** A dictionary as built. It is a static file, so it costs nothing until an isolate first asks for it. */
async function builtDictionary(assets: Fetcher, language: Language): Promise<Dictionary> {
  if (built[language]) return built[language];
  const response = await assets.fetch(`https://assets.invalid/${dictionaryPath(language)}`);
  if (!response.ok) throw new Error(`The static files have no dictionary: status ${response.status}.`);
  built[language] = new Dictionary(await response.arrayBuffer(), language);
  return built[language];
}

/** The words that the operator has added to a language, and deleted from it. */
export async function listWordChanges(
  db: Database,
  language: Language,
): Promise<Record<"added" | "deleted", string[]>> {
  const rows = await db
    .select()
    .from(wordChanges)
    .where(isKeyIn(wordChanges.word, language))
    .orderBy(wordChanges.word);
  const words = (wanted: boolean) =>
    rows.filter(({ added }) => added === wanted).map(({ word }) => fromKey(word).word);
  return { added: words(true), deleted: words(false) };
}

/** A dictionary with the operator's changes as they stand now. */
export async function loadDictionary(assets: Fetcher, db: Database, language: Language): Promise<Dictionary> {
  const [dictionary, { added, deleted }] = await Promise.all([
    builtDictionary(assets, language),
    listWordChanges(db, language),
  ]);
  return dictionary.amended(added, deleted);
}
