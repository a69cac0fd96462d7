// The copy of the dictionary that a device keeps, for rounds with no server.
import { get, set } from "idb-keyval";
import type { Resources } from "#games/contract/game.ts";
import { Dictionary } from "#games/words/dictionary/dictionary.ts";
import { DOWNLOAD_FACTS_PATH, DOWNLOAD_PATH, type Download } from "#games/words/dictionary/download.ts";
import { addEnglish } from "#i18n/i18n.ts";
import english from "#messages/en/word-download.ts";
import { ApiError } from "../../../net/api.ts";

addEnglish(english);

const KEY = "dictionary:en";

interface Kept {
  edition: string;
  zipped: ArrayBuffer;
}

/** It serves until the page is closed, if it could not be stored. */
let fetched: Kept | undefined;

const failure = (reason: keyof typeof english) => new ApiError(400, { code: "invalid", reason });

/** gzip ends with a checksum, so this fails for a file that was cut short or damaged. */
async function unpack(zipped: ArrayBuffer): Promise<Dictionary> {
  const bytes = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Dictionary(await new Response(bytes).arrayBuffer());
}

/** Undefined if there is none, or it is no longer whole. */
export async function findDictionary(): Promise<{ edition: string; dictionary: Dictionary } | undefined> {
  try {
    const kept = fetched ?? (await get<Kept>(KEY));
    return kept && { edition: kept.edition, dictionary: await unpack(kept.zipped) };
  } catch {
    return undefined;
  }
}

export async function loadResources(): Promise<Resources> {
  const found = await findDictionary();
  if (!found) throw failure("word-download.missing");
  return { dictionary: found.dictionary };
}

export const describeDownload = async (): Promise<Download> =>
  (await fetch(`/${DOWNLOAD_FACTS_PATH}`, { cache: "no-cache" })).json();

async function fetchWhole(onProgress: (bytes: number) => void): Promise<ArrayBuffer> {
  const { body } = await fetch(`/${DOWNLOAD_PATH}`, { cache: "no-cache" });
  let received = 0;
  const counting = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      received += chunk.length;
      onProgress(received);
      next.enqueue(chunk);
    },
  });
  const zipped = await new Response(body?.pipeThrough(counting)).arrayBuffer();
  await unpack(zipped);
  return zipped;
}

/** Any copy that is already kept stays until the new one has arrived whole. */
export async function downloadDictionary(
  { edition }: Download,
  onProgress: (bytes: number) => void,
): Promise<void> {
  try {
    fetched = { edition, zipped: await fetchWhole(onProgress) };
  } catch {
    throw failure("word-download.cut-short");
  }
  try {
    await set(KEY, fetched);
  } catch {
    throw failure("word-download.not-kept");
  }
}
