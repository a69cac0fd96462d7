import { hash } from "node:crypto";
import { globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, type Plugin } from "vite";

/** Those in assets/ have their hash in their name. One that has words has a copy for each language. */
function appFiles(folder: string) {
  const find = (...patterns: string[]) =>
    globSync(patterns, { cwd: folder })
      .map((file) => file.replaceAll("\\", "/"))
      .sort();
  const worded = new Set(find("assets/*/*").map((file) => basename(file)));
  const revisionOf = (file: string) => hash("sha256", readFileSync(join(folder, file))).slice(0, 16);
  return [
    ...find("assets/*.*").map((file) => ({
      url: `/${file}`,
      revision: null,
      hasWords: worded.has(basename(file)),
    })),
    ...find("icon.svg", "faces/*").map((file) => ({ url: `/${file}`, revision: revisionOf(file) })),
    { url: "/", revision: revisionOf("index.html") },
  ];
}

/** Builds `sw.js` once the client is written, since it lists the client's files. Its address is its identity, so it has no hash. */
export const serviceWorker = (): Plugin => ({
  name: "service-worker",
  async writeBundle({ dir = "" }) {
    await build({
      configFile: false,
      publicDir: false,
      logLevel: "warn",
      define: { APP_FILES: JSON.stringify(appFiles(dir)) },
      build: {
        outDir: dir,
        emptyOutDir: false,
        rolldownOptions: {
          input: join(import.meta.dirname, "../../client/service-worker/sw.ts"),
          output: { format: "iife", entryFileNames: "sw.js" },
        },
      },
    });
  },
});
