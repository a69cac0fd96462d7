import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/project.ts";
import { writeFiles } from "./helpers.ts";

/** By file: the imports that it may have, and those that it may not. */
const IMPORTS = {
  "worker/lib/parse.ts": [
    ["zod", "./result.ts", "#messages/english.ts"],
    ["../env.ts", "#games/list.ts"],
  ],
  "worker/games/list.ts": [["#games/pool/listing.ts"], ["zod", "../env.ts", "../db/schema.ts"]],
  "worker/games/contract/listing.ts": [
    ["zod", "./game.ts"],
    ["hono", "../../env.ts", "#games/pool/rules.ts"],
  ],
  "worker/games/pool/rules.ts": [
    ["./physics/ball.ts", "#games/contract/game.ts", "#lib/result.ts", "#messages/message.ts"],
    [
      "zod",
      "node:fs",
      "cloudflare:workers",
      "../../env.ts",
      "../../table/table.ts",
      "#lib/codes.ts",
      "#messages/english.ts",
      "#games/words/rules.ts",
    ],
  ],
  "worker/games/pool/descriptor.ts": [["./state.ts"], ["zod", "#lib/parse.ts"]],
  "worker/games/pool/schemas.ts": [
    ["zod", "#games/contract/seats.ts", "#lib/parse.ts"],
    ["hono", "../../env.ts"],
  ],
  "worker/games/pool/physics/ball.ts": [
    ["../state.ts", "#games/contract/game.ts"],
    ["zod", "../../../env.ts"],
  ],
  "worker/db/schema.ts": [
    ["drizzle-orm", "../env.ts"],
    ["#games/contract/game.ts", "../players/players.ts"],
  ],
  "worker/inbox/inbox.ts": [
    ["../db/schema.ts", "#games/list.ts", "../players/players.ts", "../env.ts"],
    ["../leaderboards/leaderboards.ts", "../table/table.ts", "../admin/bans.ts", "#api"],
  ],
  "worker/table/table.ts": [
    ["#games/list.ts", "#games/contract/game.ts", "../inbox/inbox.ts", "../env.ts"],
    [
      "#games/pool/rules.ts",
      "#games/pool/physics/ball.ts",
      "../games/pool/rules.ts",
      "../db/schema.ts",
      "../account/export.ts",
      "#api",
    ],
  ],
  "worker/table/commands/moves.ts": [
    ["../model/draft.ts"],
    ["../storage/store.ts", "../runtime/sockets.ts", "#games/pool/rules.ts"],
  ],
  "worker/table/model/views.ts": [
    ["./record.ts"],
    ["../commands/moves.ts", "../storage/store.ts", "../runtime/sockets.ts"],
  ],
  "worker/admin/bans.ts": [["../table/table.ts", "../inbox/inbox.ts"], ["../api/app.ts"]],
  "worker/api/app.ts": [
    ["../table/table.ts", "../admin/bans.ts"],
    ["../../client/main.tsx", "../../test/server.ts", "#i18n/i18n.ts"],
  ],
  "client/app/pages/home.tsx": [
    [
      "../../games/list.ts",
      "../../features/inbox/list.tsx",
      "#games/contract/game.ts",
      "#api",
      "#lib/result.ts",
    ],
    [
      "zod",
      "zod/mini",
      "#games/list.ts",
      "#games/contract/listing.ts",
      "#games/contract/schemas.ts",
      "#games/pool/rules.ts",
      "#messages/english.ts",
      "#lib/parse.ts",
      "../../../worker/api/app.ts",
      "../../../worker/env.ts",
    ],
  ],
  "client/features/inbox/list.tsx": [["../../games/list.ts", "../../table/seats.ts"], ["../../app/app.tsx"]],
  "client/games/pool/rules.ts": [
    ["#games/pool/rules.ts", "../../table/game.ts"],
    ["#games/pool/schemas.ts", "../../features/inbox/list.tsx"],
  ],
  "client/table/parts/dock.tsx": [
    ["../../player/me.ts", "#games/contract/seats.ts"],
    ["../../games/list.ts", "../../features/inbox/list.tsx", "#games/words/board.ts"],
  ],
  "client/player/me.ts": [["../net/api.ts"], ["../table/seats.ts", "../games/list.ts"]],
  "client/ui/sheet.tsx": [
    ["../net/api.ts", "#i18n/i18n.ts"],
    ["../player/me.ts", "../table/seats.ts", "../app/app.tsx"],
  ],
  "scripts/solve.ts": [["#games/list.ts"], ["../worker/db/schema.ts", "../client/main.tsx"]],
};

/** By file: the lines that it may have, and those that it may not. */
const LINES = {
  "client/games/pool/play/screen.tsx": [
    [
      'export type { View } from "#games/pool/state.ts";',
      'export { COLOURS, whiteOf } from "#games/pool/balls.ts";',
    ],
    [
      'export { pool } from "#games/pool/rules.ts";',
      'export { shoot } from "#games/pool/shot.ts";',
      'export { checkPosition } from "#games/pool/position.ts";',
    ],
  ],
  "client/ui/chicken.ts": [[], ['export { egg } from "./egg.ts";']],
  "client/ui/egg.ts": [["export const egg = 1;"], ['export * from "./chicken.ts";']],
};

/** By file: the expressions that it may have, and those that it may not. */
const EXPRESSIONS = {
  "worker/games/pool/shot.ts": [
    ["Math.sqrt(x)", "Math.imul(x, 3)", "Math.floor(x * Math.PI)", "[x][x]!"],
    [
      ..."sin cos tan asin atan2 sinh exp expm1 log log2 pow hypot cbrt random"
        .split(" ")
        .map((name) => `Math.${name}(x)`),
      "[x].map(Math.sin)",
      "Math[x]",
      "{ const { sin } = Math; sin(x); }",
      "x ** 2",
      "(x.y **= 2)",
      "Date.now()",
      "new Date()",
      "performance.now()",
      "crypto.randomUUID()",
      "globalThis.Date",
    ],
  ],
  "worker/table/runtime/alarm.ts": [
    ["Date.now()", "2 ** x", "Math.random()"],
    ["[x][x]!", "x as any"],
  ],
  "client/ui/dial.ts": [["Math.sin(x)"], ["[x][x]!"]],
  "test/games/pool.test.ts": [["[x][x]!"], []],
};

function samples(table: Record<string, string[][]>, write: (sample: string, index: number) => string) {
  return Object.entries(table).map(([file, [allowed, banned]]) => {
    const lines = [...allowed!, ...banned!];
    return { file, banned, lines, source: lines.map(write).join("\n") };
  });
}

const SAMPLES = [
  ...samples(IMPORTS, (path, i) => `export * as m${i} from "${path}";`),
  ...samples(EXPRESSIONS, (expression, i) => `export const f${i} = (x) => ${expression};`),
  ...samples(LINES, (line) => line),
];

/** Lints the samples with the project's own configuration. */
function lintSamples() {
  const root = mkdtempSync(join(tmpdir(), "parlour-"));
  try {
    for (const path of ["biome.json", ".gitignore", "scripts/lint"])
      cpSync(join(ROOT, path), join(root, path), { recursive: true });
    writeFiles(root, Object.fromEntries(SAMPLES.map(({ file, source }) => [file, source])));
    const biome = join(ROOT, "node_modules/@biomejs/biome/bin/biome");
    const args = [biome, "lint", "--reporter=json", "--max-diagnostics=none"];
    return JSON.parse(spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" }).stdout).diagnostics;
  } finally {
    rmSync(root, { recursive: true });
  }
}

const diagnostics = lintSamples();

test.each(SAMPLES)("in $file the linter refuses exactly what is banned", ({ file, lines, banned }) => {
  const isRefused = (line: number) =>
    diagnostics.some(
      ({ severity, location, category }) =>
        // The samples of imports happen to form cycles among themselves.
        (file in LINES || !category.endsWith("noImportCycles")) &&
        severity === "error" &&
        location.path === file &&
        location.start.line === line,
    );
  expect(lines.filter((_, index) => isRefused(index + 1))).toEqual(banned);
});
