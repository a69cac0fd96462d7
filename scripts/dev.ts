// Vite serves the client and reloads it on edit. It passes /api/ to Wrangler, which does the same for the Worker.
import { join } from "node:path";
import { createServer } from "vite";
import { isLanguage } from "#messages/languages.ts";
import { addDictionary } from "./build/dictionary/dictionary.ts";
import { parseFlags } from "./commands/command.ts";
import { exitWith, Failure } from "./launcher/failure.js";
import { NO_CALLS_HOME, ROOT } from "./project.ts";
import { guardWorkerd } from "./serve/guard.ts";

/** Vite serves the source files in client/api/ under /api/ too. */
const API_ROUTES = "^/api/(?![^?]*\\.tsx?(\\?|$))";

async function startWorker(): Promise<URL> {
  Object.assign(process.env, NO_CALLS_HOME);
  await addDictionary(join(ROOT, "dist/client"));
  guardWorkerd();
  const { unstable_startWorker } = await import("wrangler");
  const worker = await unstable_startWorker({
    config: join(ROOT, "wrangler.toml"),
    dev: { server: { hostname: "127.0.0.1", port: 0 }, inspector: false, watch: true },
  });
  return worker.url;
}

async function main(): Promise<void> {
  const { values } = parseFlags({
    options: { port: { type: "string", default: "5173" }, language: { type: "string", default: "en" } },
  });
  if (!isLanguage(values.language)) throw new Failure(`There is no language "${values.language}".`);
  process.env.PARLOUR_LANGUAGE = values.language;
  const target = (await startWorker()).origin;
  const proxy = { [API_ROUTES]: { target, ws: true }, "/meanings/": { target }, "/word-lists/": { target } };
  const vite = await createServer({ server: { port: Number(values.port), proxy } });
  await vite.listen();
  vite.printUrls();
}

await main().catch(exitWith);
