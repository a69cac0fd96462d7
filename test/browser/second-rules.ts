// A build with a second version of Spheres' rules, added just as docs/developing.md says to add one.
import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "../../scripts/project.ts";

/** Every square chosen earns ten points more, and the fewest points win. */
const RULES = `
import { placeSeats } from "#games/contract/game.ts";
import { effectOf as firstEffect } from "./board.ts";
import { choose as firstChoose } from "./moves.ts";
import { spheres } from "./rules.ts";

const bonus = (view, seat) => ({ ...view, scores: view.scores.with(seat, view.scores[seat] + 10) });
export const effectOf = (...given) => ({ ...firstEffect(...given), points: firstEffect(...given).points + 10 });
export const choose = (view, seat, square) => bonus(firstChoose(view, seat, square), seat);
export const game = {
  ...spheres,
  rules: 2,
  play(state, seat, move) {
    const played = spheres.play(state, seat, move);
    return played.ok && "square" in move ? { ok: true, value: bonus(played.value, seat) } : played;
  },
  detail: (before, seat, move) =>
    "square" in move ? { was: before.board[move.square], ...effectOf(before, seat, move.square) } : undefined,
  outcome: (state) => spheres.outcome(state) && { scores: state.scores, places: placeSeats(state.scores, (a, b) => a - b) },
};`;

const SOURCE = ["client", "worker", "migrations", "scripts", "dist/dictionary"];
const SETTINGS = [
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "vite.config.ts",
  "lingui.config.ts",
  "wrangler.toml",
];

/** The caller deletes `root`. */
export async function buildWithSecondRules() {
  const root = mkdtempSync(join(tmpdir(), "parlour-"));
  for (const path of [...SOURCE, ...SETTINGS])
    cpSync(join(ROOT, path), join(root, path), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(root, "node_modules"));
  function list(path, before, entry) {
    const source = readFileSync(join(root, path), "utf8");
    if (!source.includes(before)) throw new Error(`${path} has no ${before}`);
    const imports = `import * as second from "#games/spheres/second.ts";\n`;
    writeFileSync(join(root, path), imports + source.replace(before, `[${entry}, ${before.slice(1)}`));
  }
  writeFileSync(join(root, "worker/games/spheres/second.ts"), RULES);
  list(
    "worker/games/list.ts",
    "[spheresListing",
    "{ ...spheresListing, game: { ...spheresListing.game, ...second.game } }",
  );
  list("client/games/spheres/rules.ts", "[first]", "{ ...first, ...second }");
  const env = { ...process.env, PARLOUR_BUILD: "" };
  const { stdout } = await promisify(execFile)(process.execPath, ["scripts/build.ts"], { cwd: root, env });
  return { root, build: stdout.trim() };
}
