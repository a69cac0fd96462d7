import { cpSync } from "node:fs";
import { join } from "node:path";
import { build as bundle } from "vite";
import { build } from "../../../scripts/build/build.ts";
import { layout } from "../../../scripts/build/layout.ts";
import { standInBuild } from "../../support/stand-in.ts";

/** The real build, with a Worker that imports the real one as `./real.js`. The caller deletes the folder. */
export async function wrappedBuild(entry: URL) {
  const folder = await standInBuild(entry);
  const real = layout(await build()).worker;
  // The migrations stay as files beside the bundle.
  cpSync(real, layout(folder).worker, { recursive: true });
  await bundle({
    configFile: false,
    logLevel: "error",
    resolve: { alias: { "./real.js": join(real, "index.js") } },
    build: {
      ssr: entry.pathname,
      emptyOutDir: false,
      outDir: layout(folder).worker,
      rolldownOptions: {
        external: /^(cloudflare|node):|\.sql$/,
        makeAbsoluteExternalsRelative: false,
        output: { entryFileNames: "index.js" },
      },
    },
  });
  return folder;
}
