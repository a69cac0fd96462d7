import { descriptor } from "#games/pool/descriptor.ts";
import { msg } from "#i18n/macro.ts";
import type { GameCard } from "../../table/game.ts";
import { deferred } from "../../ui/deferred.tsx";

export const poolCard: GameCard = {
  descriptor,
  blurb: msg`Eight-ball and nine-ball, with real spin, swerve and a coach.`,
  Picture: deferred(() => import("./draw/card-picture.tsx"), { quiet: true }),
  load: () => import("./index.ts"),
};
