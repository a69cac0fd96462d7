import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { layout } from "../../scripts/build/layout.ts";
import { wrappedBuild } from "../bench/rigs/wrapped.ts";
import { Server } from "./server.ts";

/** A real server whose clock can be moved on. `travel` kills it, and starts it again so much later. */
export async function serverWithClock() {
  const folder = await wrappedBuild(new URL("clock-worker.js", import.meta.url));
  const file = join(layout(folder).worker, "index.js");
  const code = readFileSync(file, "utf8");
  const server = await Server.start({ env: { PARLOUR_BUILD: folder } });
  let ahead = 0;
  return {
    server,
    async travel(ms: number) {
      ahead += ms;
      writeFileSync(file, `globalThis.clockAhead = ${ahead};\n${code}`);
      await server.restart();
    },
    async stop() {
      await server.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
