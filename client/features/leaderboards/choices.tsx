import { type Leaderboard, leaderboardsOf } from "#games/contract/leaderboards.ts";
import { say } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { cards, gameTitle } from "../../games/list.ts";
import { withLanguage } from "../../table/language.tsx";
import { Segments } from "../../ui/controls/fields.tsx";

export const leaderboards: Leaderboard[] = cards.flatMap(({ descriptor }) => leaderboardsOf(descriptor));

export const findLeaderboard = (id: string | undefined): Leaderboard | undefined =>
  leaderboards.find((leaderboard) => leaderboard.id === id);

export const leaderboardTitle = ({ title, language }: Leaderboard): string =>
  withLanguage(say(title.reason, title.params), language);

export function fullTitle(leaderboard: Leaderboard): string {
  const [game, title] = [gameTitle(leaderboard.game), leaderboardTitle(leaderboard)];
  return t`${game}: ${title}`;
}

export type Period = "day" | "week" | "all";

export const PeriodChoice = (props: { value: Period; onChange(period: Period): void }) => (
  <Segments<Period>
    bare
    label={t`Period`}
    choices={[
      ["day", t`Today`],
      ["week", t`This week`],
      ["all", t`All time`],
    ]}
    {...props}
  />
);
