import { GraduationCap } from "lucide-preact";
import type { Outcome } from "#games/contract/game.ts";
import { t } from "#i18n/macro.ts";
import type { GameUi } from "../game.ts";

/** Never during play, when it would be a coach for one side. */
export const hasReview = (ui: GameUi, game: { options: object; result: Outcome | null }): boolean =>
  game.result !== null && ui.review?.isFor(game.options) === true;

/** `from` is the address of the game, and `you` the viewer's seats in it. */
export const ReviewLink = ({ from, you = [] }: { from: string; you?: number[] }) => (
  <a class="button" href={`${from}/review${you.length > 0 ? `?seats=${you.join()}` : ""}`}>
    <GraduationCap /> {t`Review`}
  </a>
);
