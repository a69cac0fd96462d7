import { readFileSync } from "node:fs";
import { join } from "node:path";
import { formatter } from "@lingui/format-po";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { CATALOGUE } from "#messages/catalogue.ts";
import { isWordedByServer } from "#messages/wording.ts";
import { ROOT } from "../project.ts";

const CATALOGUES = join(ROOT, "client/i18n/catalogues");

/** The ICU text of each message, by id. */
export type Texts = Record<string, string>;

/** Messages that are not yet translated are left out. */
export async function readCatalogue(language: string, folder = CATALOGUES): Promise<Texts> {
  const filename = join(folder, `${language}.po`);
  const context = { filename, locale: language, sourceLocale: "en" };
  const entries = Object.entries(await formatter().parse(readFileSync(filename, "utf8"), context));
  return Object.fromEntries(
    entries.flatMap(([id, { translation, obsolete }]) =>
      translation && !obsolete ? [[id, translation]] : [],
    ),
  );
}

/** The few messages that the Worker needs for notices and link previews, compiled, as JSON. */
export function serversShare(texts: Texts): string {
  const entries = Object.entries(CATALOGUE).filter(([id]) => isWordedByServer(id));
  return JSON.stringify(
    Object.fromEntries(entries.map(([id, english]) => [id, compileMessageOrThrow(texts[id] ?? english)])),
  );
}
