// Writes one language's files. It is run as a thread, so that the languages are made side by side.
import { hash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { workerData } from "node:worker_threads";
import { gzipSync } from "node:zlib";
import type { Language } from "#games/contract/languages.ts";
import { dictionaryPath, packDictionary } from "#games/words/dictionary/dictionary.ts";
import { type Download, downloadFactsPath, downloadPath } from "#games/words/dictionary/download.ts";
import { gatherMeanings } from "./en/meanings.ts";
import { readSources } from "./en/sources.ts";
import { gatherWords } from "./en/words.ts";
import { readGerman } from "./languages/german.ts";
import { gatherLexicon } from "./languages/lexicon.ts";
import { readRomance } from "./languages/romance.ts";
import { licenceNotices } from "./packages.ts";

const { folder, language }: { folder: string; language: Language } = workerData;

function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}

function writeWords(dictionary: ArrayBuffer): void {
  const packed = new Uint8Array(dictionary);
  const zipped = gzipSync(packed);
  const download: Download = { bytes: zipped.length, edition: hash("sha256", packed).slice(0, 16) };
  write(dictionaryPath(language), packed);
  write(downloadPath(language), zipped);
  write(downloadFactsPath(language), JSON.stringify(download));
}

if (language === "en") {
  const sources = readSources();
  const english = gatherWords(sources);
  writeWords(packDictionary(english.words, english));
  for (const [path, shard] of gatherMeanings(english, sources.wordNet)) write(path, JSON.stringify(shard));
  write("meanings/licences.txt", licenceNotices());
} else {
  const lexicon = gatherLexicon(language === "de" ? readGerman() : readRomance(language));
  writeWords(packDictionary(lexicon.words, lexicon));
}
