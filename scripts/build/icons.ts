// Every icon is imported through Lucide's index, so the module graph does not say who uses which.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { normalizePath } from "vite";
import { ROOT } from "../project.ts";

const INDEX = join(ROOT, "node_modules/lucide-preact/dist/esm/lucide-preact.mjs");

const namesIn = (list = ""): string[] => list.match(/\b[A-Z]\w*/g) ?? [];

export const isIcon = (id: string): boolean => id.includes("/lucide-preact/dist/esm/icons/");

/** The modules of the icons that these modules import. */
export function iconsOf(ids: string[]): string[] {
  const names = new Set(
    ids
      .filter((id) => id.endsWith(".tsx") || id.endsWith(".ts"))
      .flatMap((id) =>
        namesIn(/^import {([^}]+)} from "lucide-preact"/m.exec(readFileSync(id, "utf8"))?.[1]),
      ),
  );
  return [...readFileSync(INDEX, "utf8").matchAll(/{([^}]+)} from '(.+)'/g)]
    .filter(([, exported]) => namesIn(exported).some((name) => names.has(name)))
    .map(([, , file = ""]) => normalizePath(join(dirname(INDEX), file)));
}
