import type { Plugin, Rolldown } from "vite";

/** Every file that loading these chunks fetches. */
function filesOf(bundle: Rolldown.OutputBundle, names: string[], found = new Set<string>()): Set<string> {
  for (const name of names) {
    const chunk = bundle[name];
    if (found.has(name) || chunk?.type !== "chunk") continue;
    for (const file of [name, ...(chunk.viteMetadata?.importedCss ?? [])]) found.add(file);
    filesOf(bundle, chunk.imports, found);
  }
  return found;
}

const preload = (file: string) =>
  `<link rel=${file.endsWith(".css") ? '"preload" as="style"' : '"modulepreload"'} crossorigin href="/${file}">`;

/**
 * Writes a copy of the page for each game, as `tables/GAME.html`, that fetches the game's code at once. Left to
 * itself a table's page learns what it needs in three steps, each a round trip.
 */
export const tablePages = (): Plugin => ({
  name: "table-pages",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const page = bundle["index.html"];
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const sourceOf = (chunk: Rolldown.OutputChunk, pattern: RegExp) =>
        chunk.moduleIds.map((id) => pattern.exec(id)).find(Boolean);
      const table = chunks.find((chunk) => sourceOf(chunk, /client\/app\/pages\/playing\/table\.tsx$/));
      if (page?.type !== "asset" || !table) throw new Error("The build has no page for tables.");
      const html = String(page.source);
      for (const chunk of chunks) {
        const game = sourceOf(chunk, /client\/games\/(\w+)\/index\.tsx?$/)?.[1];
        if (!game) continue;
        const files = [...filesOf(bundle, [table.fileName, chunk.fileName])];
        const links = files.filter((file) => !html.includes(file)).map(preload);
        const source = html.replace("</head>", `${links.join("")}</head>`);
        this.emitFile({ type: "asset", fileName: `tables/${game}.html`, source });
      }
    },
  },
});
