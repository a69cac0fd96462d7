import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { minify, type Plugin, transformWithOxc } from "vite";
import { english } from "#messages/english.ts";
import { LANGUAGE_CODES } from "#messages/languages.ts";
import { ROOT } from "../project.ts";
import { readCatalogue } from "./catalogues.ts";

const SCRIPTS =
  /\s*<(?:script type="module"|link rel="modulepreload")[^>]*"(\/assets\/[^"]+)">(?:<\/script>)?/g;

const target = "es2015";

/** What a browser that is too old is told, by language, as an attribute's value. */
async function tooOldNotices(): Promise<string> {
  const id = "page.too-old";
  const texts = LANGUAGE_CODES.map(async (language) => [
    language,
    (await readCatalogue(language))[id] ?? english(id),
  ]);
  return JSON.stringify(Object.fromEntries(await Promise.all(texts))).replace(
    /[&']/g,
    (mark) => `&#${mark.charCodeAt(0)};`,
  );
}

/** `client/start.ts`, as it stands in a page. */
async function compileStartScript(): Promise<string> {
  const { code } = await transformWithOxc(readFileSync(join(ROOT, "client/start.ts"), "utf8"), "start.ts", {
    target,
  });
  const small = await minify("start.js", `(() => {${code.replace("export {};", "")}})()`, {
    compress: { target },
  });
  const script = small.code.trim().replaceAll("</script", "<\\/script");
  const source = `'sha256-${hash("sha256", script, "base64")}'`;
  if (!readFileSync(join(ROOT, "client/public/_headers"), "utf8").includes(source))
    throw new Error(`Allow ${source} in client/public/_headers and worker/api/middleware/headers.ts.`);
  return script;
}

/** Replaces a page's scripts with the one that asks for them in the reader's language. */
function withStartScript(html: string, script: string, tooOld: string): string {
  const [entry, ...others] = [...html.matchAll(SCRIPTS)].map(([, path]) => path);
  // Every release's `parlour check` looks in the page for `src="/assets/`.
  const data = `data-languages="${LANGUAGE_CODES.join(" ")}" data-src="${entry}" data-preloads="${others.join(" ")}"`;
  const tag = `<script ${data} data-too-old='${tooOld}'>${script}</script>`;
  // Before any stylesheet, which it would have to wait for.
  return html.replace(SCRIPTS, "").replace('<link rel="stylesheet"', (link) => tag + link);
}

/** It comes after every plugin that writes a page. */
export const startScript = (): Plugin => ({
  name: "start-script",
  generateBundle: {
    order: "post",
    async handler(_, bundle) {
      const [script, tooOld] = await Promise.all([compileStartScript(), tooOldNotices()]);
      for (const file of Object.values(bundle))
        if (file.type === "asset" && file.fileName.endsWith(".html"))
          file.source = withStartScript(String(file.source), script, tooOld);
    },
  },
});
