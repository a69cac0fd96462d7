import { addUnrankedSentence, type Listing } from "#games/contract/listing.ts";
import { bot } from "./bot.ts";
import { descriptor } from "./descriptor.ts";
import { spheres } from "./rules.ts";
import { move, options, setup } from "./schemas.ts";
import type { Options } from "./state.ts";
import { view } from "./view-schema.ts";

export const spheresListing: Listing<Options> = {
  descriptor,
  game: { ...spheres, bot },
  schemas: { options, move, setup, view },
  addMessages: addUnrankedSentence,
};
