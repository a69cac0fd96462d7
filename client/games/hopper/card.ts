import { descriptor } from "#games/hopper/descriptor.ts";
import { msg } from "#i18n/macro.ts";
import type { GameCard } from "../../table/game.ts";
import { deferred } from "../../ui/deferred.tsx";

export const hopperCard: GameCard = {
  descriptor,
  blurb: msg`Two keys, an endless climb, and a rabbit who never stops.`,
  Picture: deferred(() => import("./draw/picture.tsx"), { quiet: true }),
  load: () => import("./index.tsx"),
};
