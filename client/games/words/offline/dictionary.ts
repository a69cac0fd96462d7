// The copies of dictionaries that a device keeps, for rounds with no server.

import { get, set } from "idb-keyval";
import type { Resources } from "#games/contract/game.ts";
import type { Language } from "#games/contract/languages.ts";
import { Dictionary } from "#games/words/dictionary/dictionary.ts";
import { type Download, downloadFactsPath, downloadPath } from "#games/words/dictionary/download.ts";
import { addMessages } from "#i18n/i18n.ts";
import english from "#messages/en/word-download.ts";
import { ApiError } from "../../../net/api.ts";

addMessages(english);

const keyOf = (language: Language) => `dictionary:${language}`;

interface Kept {
  edition: string;
  zipped: ArrayBuffer;
}

/** One that could not be stored serves until the page is closed. */
const fetched: Partial<Record<Language, Kept>> = {};

const failure = (reason: keyof typeof english) => new ApiError(400, { code: "invalid", reason });

/** gzip ends with a checksum, so this fails for a file that was cut short or damaged. */
async function unpack(zipped: ArrayBuffer, language: Language): Promise<Dictionary> {
  const bytes = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Dictionary(await new Response(bytes).arrayBuffer(), language);
}

/** Undefined if there is none, or it is no longer whole. */
export async function findDictionary(
  language: Language,
): Promise<{ edition: string; dictionary: Dictionary } | undefined> {
  try {
    const kept = fetched[language] ?? (await get<Kept>(keyOf(language)));
    return kept && { edition: kept.edition, dictionary: await unpack(kept.zipped, language) };
  } catch {
    return undefined;
  }
}

export async function loadResources(language: Language): Promise<Resources> {
  const found = await findDictionary(language);
  if (!found) throw failure("word-download.missing");
  return { dictionary: found.dictionary };
}

export const describeDownload = async (language: Language): Promise<Download> =>
  (await fetch(`/${downloadFactsPath(language)}`, { cache: "no-cache" })).json();

async function fetchWhole(language: Language, onProgress: (bytes: number) => void): Promise<ArrayBuffer> {
  const { body } = await fetch(`/${downloadPath(language)}`, { cache: "no-cache" });
  let received = 0;
  const counting = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      received += chunk.length;
      onProgress(received);
      next.enqueue(chunk);
    },
  });
  const zipped = await new Response(body?.pipeThrough(counting)).arrayBuffer();
  await unpack(zipped, language);
  return zipped;
}

/** Any copy that is already kept stays until the new one has arrived whole. */
export async function downloadDictionary(
  language: Language,
  { edition }: Download,
  onProgress: (bytes: number) => void,
): Promise<void> {
  try {
    fetched[language] = { edition, zipped: await fetchWhole(language, onProgress) };
  } catch {
    throw failure("word-download.cut-short");
  }
  try {
    await set(keyOf(language), fetched[language]);
  } catch {
    throw failure("word-download.not-kept");
  }
}
