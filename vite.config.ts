import preact from "@preact/preset-vite";
import { defineConfig } from "vite";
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
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            // All of the first screen, and nothing else.
            {
              name: "shell",
              tags: ["$initial"],
              test: (id) => !/main\.tsx|index\.html/.test(id),
            },
            // Small parts that several pages share, and that no table needs in order to open.
            {
              name: "shared-later",
              test: /client.ui.(confirm|number-field|sound-toggle)|client.table.language|contract.(languages|leaderboards|presets)|icons.(bell-ring|circle-(play|question-mark)|crown|download|hand|link|play|plus|rotate-ccw|trash|volume-.)\.mjs/,
              includeDependenciesRecursively: false,
              minShareCount: 2,
            },
            // Small shared parts would otherwise be a request each.
            {
              name: "shared",
              test: /client.(ui|net|i18n).(?!link-card|lesson|use-pages|section)|name-input|lucide|worker.lib/,
              minShareCount: 2,
            },
            {
              name: "table-shared",
              test: /client.table.(frame|game|rank|endings|session.(table-session|backlog|move-queue|in-browser)|parts.(unknown-rules|commands|invite))|contract.(game|seats|random)\.ts|messages.message|stand-ins/,
              includeDependenciesRecursively: false,
            },
            // What Hopper's picture on Home and its table both need.
            {
              name: "hopper-drawing",
              test: /worker.games.hopper.(?!descriptor|state|engine.pilot)|client.games.hopper.(rules|endless.load-art|draw.(brush|foreground|layers|lettering|painting|sprites.(items|poses)|stages.(look|meadow)\.))/,
              includeDependenciesRecursively: false,
            },
            // Pool's pages share most of a table's code, which would otherwise be cut into a chunk for each overlap.
            {
              name: "pool-drawing",
              test: /client.games.pool.draw.(?!card|loupe|still|table)|worker.games.pool.(balls|position|physics.(clearance|constants|cue|maths|.*table))/,
              includeDependenciesRecursively: false,
            },
            {
              name: "pool-play",
              test: /client.games.pool.(play.(?!solo|attempts|cue|offers)|shot.(?!commentary|report|sound)|daily|rules|(numbered-)?text|controls.(hand|shot-controls)|draw.table)|worker.games.pool.(frame|physics|placing|shot|targets)/,
              includeDependenciesRecursively: false,
            },
            {
              name: "pool-controls",
              test: /client.games.pool.(play.(cue|offers)|controls.(?!keys-form))/,
              includeDependenciesRecursively: false,
            },
          ],
        },
      },
    },
  },
});
