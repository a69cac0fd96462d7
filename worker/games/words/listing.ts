import { addUnrankedSentence, type Listing } from "#games/contract/listing.ts";
import { descriptor } from "./descriptor.ts";
import type { Options } from "./options.ts";
import { words } from "./rules.ts";
import { move, options, setup } from "./schemas.ts";
import { view } from "./view-schema.ts";

export const wordsListing: Listing<Options> = {
  descriptor,
  game: words,
  schemas: { options, move, setup, view },
  needs: ["dictionary"],
  addMessages: addUnrankedSentence,
  mayShareSecret: ({ board }) => board !== undefined,
};
