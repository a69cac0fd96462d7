import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { Worker } from "node:worker_threads";
import { LANGUAGES } from "#games/contract/languages.ts";
import { waitForLock } from "../../lock.ts";
import { ROOT } from "../../project.ts";
import { fingerprint } from "../fingerprint.ts";
import { SOURCES } from "./packages.ts";

const CACHE = join(ROOT, "dist/dictionary");

const INPUTS = [
  "scripts/build/dictionary/**",
  "worker/games/words/{board.ts,dictionary/*,languages/spelling.ts}",
  ...SOURCES.map(({ name }) => `node_modules/${name}/package.json`),
];

/** A language takes a few hundred megabytes, so no more are made at once than there are cores. */
async function writeDictionaries(folder: string): Promise<void> {
  const waiting = [...LANGUAGES];
  async function work(): Promise<void> {
    for (let language = waiting.shift(); language; language = waiting.shift())
      await once(
        new Worker(join(import.meta.dirname, "write.ts"), { workerData: { folder, language } }),
        "exit",
      );
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
}

/** A folder of the word graphs, the meanings and their licences. It takes seconds to make, so it is kept. */
export async function buildDictionary(): Promise<string> {
  const folder = join(CACHE, fingerprint(ROOT, INPUTS));
  mkdirSync(dirname(CACHE), { recursive: true });
  const lock = await waitForLock(`${CACHE}.lock`);
  try {
    if (existsSync(folder)) return folder;
    rmSync(CACHE, { recursive: true, force: true });
    await writeDictionaries(join(CACHE, "draft"));
    renameSync(join(CACHE, "draft"), folder);
    return folder;
  } finally {
    lock.release();
  }
}

export async function addDictionary(staticFiles: string): Promise<void> {
  cpSync(await buildDictionary(), staticFiles, { recursive: true });
}
