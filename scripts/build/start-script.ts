import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { minify, type Plugin, transformWithOxc } from "vite";
import { LANGUAGE_CODES } from "#messages/languages.ts";
import { ROOT } from "../project.ts";

const SCRIPTS =
  /\s*<(?:script type="module"|link rel="modulepreload")[^>]*"(\/assets\/[^"]+)">(?:<\/script>)?/g;

/** `client/start.ts`, as it stands in a page. */
async function compileStartScript(): Promise<string> {
  const { code } = await transformWithOxc(readFileSync(join(ROOT, "client/start.ts"), "utf8"), "start.ts");
  const small = await minify("start.js", `(() => {${code.replace("export {};", "")}})()`);
  const script = small.code.trim().replaceAll("</script", "<\\/script");
  const source = `'sha256-${hash("sha256", script, "base64")}'`;
  if (!readFileSync(join(ROOT, "client/public/_headers"), "utf8").includes(source))
    throw new Error(`Allow ${source} in client/public/_headers and worker/api/middleware/headers.ts.`);
  return script;
}

/** Replaces a page's scripts with the one that asks for them in the reader's language. */
function withStartScript(html: string, script: string): string {
  const [entry, ...others] = [...html.matchAll(SCRIPTS)].map(([, path]) => path);
  // Every release's `parlour check` looks in the page for `src="/assets/`.
  const data = `data-languages="${LANGUAGE_CODES.join(" ")}" data-src="${entry}" data-preloads="${others.join(" ")}"`;
  const tag = `<script ${data}>${script}</script>`;
  // Before any stylesheet, which it would have to wait for.
  return html.replace(SCRIPTS, "").replace('<link rel="stylesheet"', (link) => tag + link);
}

/** It comes after every plugin that writes a page. */
export const startScript = (): Plugin => ({
  name: "start-script",
  generateBundle: {
    order: "post",
    async handler(_, bundle) {
      const script = await compileStartScript();
      for (const file of Object.values(bundle))
        if (file.type === "asset" && file.fileName.endsWith(".html"))
          file.source = withStartScript(String(file.source), script);
    },
  },
});
