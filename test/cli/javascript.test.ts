// The budgets for what a browser downloads, in gzipped bytes, read from Vite's manifest.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { current } from "#games/list.ts";
import { inLanguage, LANGUAGE_CODES } from "#messages/languages.ts";
import { build } from "../../scripts/build/build.ts";
import { layout } from "../../scripts/build/layout.ts";

const { client } = layout(await build());
const manifest = JSON.parse(readFileSync(join(client, ".vite/manifest.json"), "utf8"));

/** The scripts that loading these modules fetches. */
function closure(names, found = new Set()) {
  for (const name of names) {
    if (!found.has(name)) closure(manifest[name].imports ?? [], found.add(name));
  }
  return found;
}

const chunk = (wanted) =>
  Object.keys(manifest).find((key) => key.startsWith(`_${wanted}-`) && manifest[key].name === wanted);

const firstScreen = closure(["index.html"]);

describe.for(LANGUAGE_CODES)("in %s", (language) => {
  const read = (name) => readFileSync(join(client, inLanguage(manifest[name].file, language)));
  const weigh = (names) => [...names].reduce((sum, name) => sum + gzipSync(read(name)).length, 0);

  test("the first screen takes at most 30 KB of JavaScript", async ({ annotate }) => {
    await annotate(`${weigh(firstScreen)} bytes`);
    expect(weigh(firstScreen)).toBeLessThanOrEqual(30_000);
  });

  test.for(current.map(({ game }) => game.id))("%s takes at most 45 KB more", async (game, { annotate }) => {
    const shell = closure([chunk("table")], new Set(firstScreen));
    const own = closure([chunk(game)]);
    await annotate(
      `${weigh(own.difference(shell))} bytes, and ${weigh(shell.difference(firstScreen))} for the table's page`,
    );
    expect(weigh(own.difference(shell))).toBeLessThanOrEqual(45_000);
    expect(weigh(own.union(shell)), "everything that opening a table takes").toBeLessThanOrEqual(80_000);
  });
});

test.for(current.map(({ game }) => game.id))(
  "a table of %s names all its scripts in its page, and opens from at most 8 files",
  (game) => {
    const page = readFileSync(join(client, `tables/${game}.html`), "utf8");
    const files = page.replace(/<link[^>]* disabled [^>]*>/g, "").match(/assets\/[\w/-]+\.(js|css)/g);
    const needed = [...closure(["index.html", chunk("table"), chunk(game)])].map(
      (name) => manifest[name].file,
    );
    expect(files).toEqual(expect.arrayContaining(needed));
    expect(files.length).toBeLessThanOrEqual(8);
  },
);
