import { addUnrankedSentence, type Listing } from "#games/contract/listing.ts";
import { bot } from "./bot/bot.ts";
import { descriptor } from "./descriptor.ts";
import { pool } from "./rules.ts";
import { move, options, setup } from "./schemas.ts";
import type { Options, View } from "./state.ts";
import { view } from "./view-schema.ts";
import { visibleSetup } from "./visible-setup.ts";

export const poolListing: Listing<Options> = {
  descriptor,
  game: { ...pool, bot },
  schemas: { options, move, setup, view },
  addMessages: (view: View) => (view.mode === "daily" ? addUnrankedSentence(view) : view),
  visibleSetup,
};
