import { availableParallelism } from "node:os";
import { cloudflareTest } from "@cloudflare/vitest-plugin";
import { defineConfig } from "vitest/config";
import { messages } from "./scripts/build/messages.ts";
import { NO_CALLS_HOME } from "./scripts/project.ts";
import { SLOW_IN_NODE } from "./test/pace.ts";

Object.assign(process.env, NO_CALLS_HOME);

/** A table's alarm can send a notice after its test, and so its mock of the push service, has ended. */
const outboundService = () => new Response("Tests make no outside requests.", { status: 403 });

const inNode = (test: { name: string; include: string[]; exclude?: string[] }) => ({
  plugins: [messages()],
  test: { ...test, testTimeout: 60_000, hookTimeout: 120_000 },
});

export default defineConfig({
  test: {
    silent: "passed-only",
    // Many tests wait on a server or a timer, so one more than there are cores keeps them busy.
    maxWorkers: availableParallelism() + 1,
    projects: [
      inNode({
        name: "node",
        include: ["test/{games,client,cli,released}/**/*.test.ts"],
        exclude: SLOW_IN_NODE,
      }),
      inNode({ name: "slow", include: SLOW_IN_NODE }),
      {
        plugins: [
          cloudflareTest({ wrangler: { configPath: "./wrangler.toml" }, miniflare: { outboundService } }),
        ],
        test: {
          name: "workerd",
          globalSetup: "test/service/global-setup.ts",
          setupFiles: "test/service/setup.ts",
          include: ["test/service/**/*.test.ts"],
          testTimeout: 60_000,
          // The default is a second, which a busy machine can spend on something else.
          expect: { poll: { timeout: 10_000 } },
          // Bundled first: obscenity is CommonJS, and openskill is hundreds of files to load for each test file.
          deps: { optimizer: { ssr: { enabled: true, include: ["obscenity", "openskill"] } } },
        },
      },
    ],
  },
});
