import type { ZodType } from "zod";
import { english } from "#messages/english.ts";
import type { MessageId } from "#messages/message.ts";
import type { Descriptor } from "./descriptor.ts";
import type { Game, Resources, Seated } from "./game.ts";

/** One version of a game as the server knows it: its rules, and what is needed to take requests for it. */
export interface Listing<Options = unknown> {
  descriptor: Descriptor<Options>;
  game: Game<Options>;
  schemas: {
    options: ZodType<Options>;
    move: ZodType;
    /** For replays that are read from a file, since a table only ever has one from `prepare`. */
    setup: ZodType;
    /** Describes the API's `state`. */
    view: ZodType;
  };
  needs?: (keyof Resources)[];
  /** Adds the sentences that the API gives beside a view's codes. */
  addMessages?(view: unknown): unknown;
  /** For a replay that is open during play: a setup that gives the game so far, and nothing still to come. */
  visibleSetup?(setup: unknown, state: Seated): unknown;
  /** Whether these options name a puzzle that may still be a secret at another table. */
  mayShareSecret?(options: Options): boolean;
}

export const addUnrankedSentence = (view: { unrankedReason: MessageId | null }) => ({
  ...view,
  unranked: view.unrankedReason && english(view.unrankedReason),
});
