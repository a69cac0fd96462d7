import { hash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { DICTIONARY_PATH, packDictionary } from "#games/words/dictionary/dictionary.ts";
import { DOWNLOAD_FACTS_PATH, DOWNLOAD_PATH, type Download } from "#games/words/dictionary/download.ts";
import { waitForLock } from "../../lock.ts";
import { ROOT } from "../../project.ts";
import { fingerprint } from "../fingerprint.ts";
import { gatherMeanings } from "./meanings.ts";
import { licenceNotices, SOURCES } from "./packages.ts";
import { readSources } from "./sources.ts";
import { gatherWords } from "./words.ts";

const CACHE = join(ROOT, "dist/dictionary");

const INPUTS = [
  "scripts/build/dictionary/*",
  "worker/games/words/{board.ts,dictionary/*}",
  ...SOURCES.map(({ name }) => `node_modules/${name}/package.json`),
];

function writeDictionary(folder: string): void {
  function write(path: string, content: string | Uint8Array): void {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  const sources = readSources();
  const { words, kindOf } = gatherWords(sources);
  const packed = new Uint8Array(packDictionary(words, kindOf));
  const zipped = gzipSync(packed, { level: 9 });
  const download: Download = { bytes: zipped.length, edition: hash("sha256", packed).slice(0, 16) };
  write(DICTIONARY_PATH, packed);
  write(DOWNLOAD_PATH, zipped);
  write(DOWNLOAD_FACTS_PATH, JSON.stringify(download));
  for (const [path, shard] of gatherMeanings({ words, kindOf }, sources.wordNet))
    write(path, JSON.stringify(shard));
  write("meanings/licences.txt", licenceNotices());
}

/** A folder of the word graph, the meanings and their licences. It takes seconds to make, so it is kept. */
export async function buildDictionary(): Promise<string> {
  const folder = join(CACHE, fingerprint(ROOT, INPUTS));
  mkdirSync(dirname(CACHE), { recursive: true });
  const lock = await waitForLock(`${CACHE}.lock`);
  try {
    if (existsSync(folder)) return folder;
    rmSync(CACHE, { recursive: true, force: true });
    writeDictionary(join(CACHE, "draft"));
    renameSync(join(CACHE, "draft"), folder);
    return folder;
  } finally {
    lock.release();
  }
}

export async function addDictionary(staticFiles: string): Promise<void> {
  cpSync(await buildDictionary(), staticFiles, { recursive: true });
}
