import { hash } from "node:crypto";
import type { Plugin, Rolldown } from "vite";

/** Every chunk that loading these fetches, each after those that it imports. */
function chunksOf(
  bundle: Rolldown.OutputBundle,
  names: string[],
  seen = new Set<string>(),
): Rolldown.OutputChunk[] {
  return names.flatMap((name) => {
    const chunk = bundle[name];
    if (seen.has(name) || chunk?.type !== "chunk") return [];
    return [...chunksOf(bundle, chunk.imports, seen.add(name)), chunk];
  });
}

const sourceOf = (chunk: Rolldown.OutputChunk, pattern: RegExp) =>
  chunk.moduleIds.map((id) => pattern.exec(id)).find(Boolean);

const preload = ({ fileName }: Rolldown.OutputChunk) =>
  `<link rel="modulepreload" crossorigin href="/${fileName}">`;

/** A disabled sheet is not fetched, and Vite's loader, finding it in the page, does not fetch it either. */
const standIn = (file: string) => `<link rel="stylesheet" disabled href="/${file}">`;

/**
 * Writes a copy of the page for each game, as `tables/GAME.html`, that fetches the game's code at once and has all its
 * styles in one file. Left to itself a table's page learns what it needs in three steps, each a round trip.
 */
export const tablePages = (): Plugin => ({
  name: "table-pages",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const textOf = (name: string) => (bundle[name]?.type === "asset" ? String(bundle[name].source) : "");
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const table = chunks.find((chunk) => sourceOf(chunk, /client\/app\/pages\/playing\/table\.tsx$/));
      const html = textOf("index.html");
      if (!html || !table) throw new Error("The build has no page for tables.");
      for (const chunk of chunks) {
        const game = sourceOf(chunk, /client\/games\/(\w+)\/index\.tsx?$/)?.[1];
        if (!game) continue;
        const needed = chunksOf(bundle, [table.fileName, chunk.fileName]);
        const sheets = needed.flatMap(({ viteMetadata }) => [...(viteMetadata?.importedCss ?? [])]);
        const styles = sheets.map(textOf).join("");
        const stylesFile = `assets/tables/${game}-${hash("sha256", styles).slice(0, 8)}.css`;
        // The smallest are asked for last, since they may have to wait for a connection.
        const scripts = needed
          .filter(({ fileName }) => !html.includes(fileName))
          .sort((a, b) => b.code.length - a.code.length);
        const source = html
          .replace(/(?<=<link rel="stylesheet"[^>]*href="\/)[^"]+/, stylesFile)
          .replace("</head>", `${[...scripts.map(preload), ...sheets.map(standIn)].join("")}</head>`);
        this.emitFile({ type: "asset", fileName: stylesFile, source: styles });
        this.emitFile({ type: "asset", fileName: `tables/${game}.html`, source });
      }
    },
  },
});
