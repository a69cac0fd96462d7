// How the client is cut into files. Over HTTP/1.1 a browser fetches six at a time, and on a slow network each further
// six cost a round trip. So what a table needs in order to open is in few files, and the bundler cuts up the rest.
import { globSync } from "node:fs";
import { join } from "node:path";
import { normalizePath, type Rolldown } from "vite";
import { ROOT } from "../project.ts";
import { iconsOf, isIcon } from "./icons.ts";

type Graph = Pick<Rolldown.ChunkingContext, "getModuleInfo">;

const idOf = (path: string) => normalizePath(join(ROOT, path));

/** The modules that loading these loads. */
function closure(graph: Graph, ids: readonly string[], found = new Set<string>()): Set<string> {
  for (const id of ids)
    if (!found.has(id)) closure(graph, graph.getModuleInfo(id)?.importedIds ?? [], found.add(id));
  return found;
}

/** What a module loads on demand. */
const deferredBy = (graph: Graph, id: string) => graph.getModuleInfo(id)?.dynamicallyImportedIds ?? [];

/** A game's card loads its screens, from `index`, and its picture for Home. */
function findGames(graph: Graph) {
  return globSync("client/games/*/card.ts", { cwd: ROOT }).map((card) => {
    const name = card.split(/[\\/]/)[2] ?? "";
    const loaded = deferredBy(graph, idOf(card));
    const isIndex = (id: string) => /\/index\.tsx?$/.test(id);
    return {
      name,
      screens: closure(graph, loaded.filter(isIndex)),
      picture: closure(
        graph,
        loaded.filter((id) => !isIndex(id)),
      ),
      isOwn: (id: string) => RegExp(`/(games/${name}/|messages/en/${name}\\.ts)`).test(id),
    };
  });
}

/** The file for each module that a table needs. */
function planChunks(graph: Graph): Map<string, string> {
  const firstScreen = closure(graph, [idOf("client/index.html")]);
  const home = closure(graph, deferredBy(graph, idOf("client/app/pages/home.tsx")));
  const table = closure(graph, [idOf("client/app/pages/playing/table.tsx")]);
  const games = findGames(graph);

  function chunkFor(id: string): string {
    const [game, ...others] = games.filter(({ screens }) => screens.has(id));
    if (game?.isOwn(id)) return game.picture.has(id) ? `${game.name}-picture` : game.name;
    if (table.has(id)) return home.has(id) ? "shared" : "table";
    return others.length > 0 || id.startsWith(idOf("worker")) ? "shared" : "parts";
  }

  const needed = [table, ...games.map(({ screens }) => screens)].flatMap((ids) => [...ids]);
  const plan = new Map(
    needed.filter((id) => !firstScreen.has(id) && !isIcon(id)).map((id) => [id, chunkFor(id)]),
  );
  for (const id of iconsOf(needed)) plan.set(id, "shared");
  return plan;
}

export function chunkGroups(): Rolldown.CodeSplittingGroup[] {
  let plan: Map<string, string> | undefined;
  return [
    { name: "shell", tags: ["$initial"] },
    {
      debugName: "tables",
      name(id, graph) {
        plan ??= planChunks(graph);
        return plan.get(id);
      },
      includeDependenciesRecursively: false,
    },
  ];
}
