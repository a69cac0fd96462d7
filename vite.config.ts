import preact from "@preact/preset-vite";
import { defineConfig } from "vite";
import { chunkGroups } from "./scripts/build/chunks.ts";
import { messages } from "./scripts/build/messages.ts";
import { serviceWorker } from "./scripts/build/service-worker.ts";
import { startScript } from "./scripts/build/start-script.ts";
import { tablePages } from "./scripts/build/table-pages.ts";

export default defineConfig({
  root: "client",
  plugins: [messages(), preact({ reactAliasesEnabled: false }), tablePages(), startScript(), serviceWorker()],
  build: {
    outDir: "../dist/client",
    emptyOutDir: true,
    manifest: true,
    // The content security policy allows no inlined assets.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups: chunkGroups() } } },
  },
});
