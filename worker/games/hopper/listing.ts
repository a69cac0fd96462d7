import { addUnrankedSentence, type Listing } from "#games/contract/listing.ts";
import { descriptor } from "./descriptor.ts";
import { hopper } from "./rules.ts";
import { move, options, setup } from "./schemas.ts";
import type { Options } from "./state.ts";
import { view } from "./view-schema.ts";

export const hopperListing: Listing<Options> = {
  descriptor,
  game: hopper,
  schemas: { options, move, setup, view },
  addMessages: addUnrankedSentence,
};
