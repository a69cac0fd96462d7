import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../launcher/failure.js";
import { AS_PROGRESS } from "../launcher/run.js";
import { NO_CALLS_HOME, ROOT } from "../project.ts";
import { runTool } from "../tools.ts";
import { addDictionary, buildDictionary } from "./dictionary/dictionary.ts";
import { layout } from "./layout.ts";

// Unless it is named, Wrangler prefers any wrangler.json in a folder above, which would be another Worker's.
const CONFIG = join(ROOT, "wrangler.toml");

// Vitest sets NODE_ENV to "test", which would put development code in the client.
const OPTIONS = { stdio: AS_PROGRESS, env: { NODE_ENV: "production", WRANGLER_LOG: "warn" } };

/** Builds the client and the Worker into a folder. */
export async function compile(folder: string): Promise<void> {
  const { client, worker, settings } = layout(folder);
  const [isBuilt] = await Promise.all([
    runTool("vite", ["build", "--outDir", client, "--logLevel", "warn"], OPTIONS),
    buildDictionary(),
  ]);
  if (!isBuilt) throw new Failure("The client did not build.");
  await addDictionary(client);
  if (
    !(await runTool(
      "wrangler",
      ["deploy", "--config", CONFIG, "--dry-run", "--outdir", worker, "--assets", client],
      OPTIONS,
    ))
  ) {
    throw new Failure("The Worker did not build.");
  }
  writeFileSync(settings, JSON.stringify(await readSettings(client), null, 2));
}

/** wrangler.toml as Miniflare's options. Kept with the build, since loading Wrangler takes over a second. */
async function readSettings(client: string) {
  Object.assign(process.env, NO_CALLS_HOME, { WRANGLER_LOG: "warn" });
  const wrangler = await import("wrangler");
  const config = wrangler.unstable_readConfig({ config: CONFIG });
  const { workerOptions } = wrangler.unstable_getMiniflareWorkerOptions(config, undefined, {
    overrides: { assets: { directory: client } },
  });
  // Wrangler adds the secrets in .dev.vars to the bindings, and those must stay out of a build.
  return { ...workerOptions, name: config.name, bindings: config.vars };
}
