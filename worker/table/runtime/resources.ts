import type { Resources } from "#games/contract/game.ts";
import type { Listing } from "#games/contract/listing.ts";
import { languageOf } from "#games/contract/presets.ts";
import { openDatabase } from "../../db/database.ts";
import { loadDictionary } from "../../dictionary/dictionary.ts";
import type { Env } from "../../env.ts";

export async function loadResources(
  env: Env,
  listing: Listing | undefined,
  options: unknown,
): Promise<Resources> {
  if (!listing?.needs?.includes("dictionary")) return {};
  const language = languageOf(listing.descriptor, options) ?? "en";
  return { dictionary: await loadDictionary(env.ASSETS, await openDatabase(env.DB), language) };
}
