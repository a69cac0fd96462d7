import type { ClubPage } from "#api";
import { inLanguage } from "#games/contract/leaderboards.ts";
import { formatValue, isolate } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { gameTitle } from "../../games/list.ts";
import { me } from "../../player/me.ts";
import { ownLanguage, withLanguage } from "../../table/language.tsx";
import { Section } from "../../ui/section.tsx";
import { TableRow } from "../inbox/table-row.tsx";
import { findLeaderboard } from "../leaderboards/choices.tsx";

const NAMED = 3;

function Daily({ clubId, board, entries }: ClubPage["today"][number] & { clubId: string }) {
  const leaderboard = findLeaderboard(board);
  // A daily in another language is shown once a member has played it.
  if (!leaderboard || (entries.length === 0 && !inLanguage(ownLanguage())(leaderboard))) return null;
  const { game, unit, language } = leaderboard;
  const isOwn = ({ player }: (typeof entries)[number]) => player.id === me.value?.id;
  const hasPlayed = entries.some(isOwn);
  const results = entries
    .filter((entry, i) => i < NAMED || isOwn(entry))
    .map(({ rank, player, value }) => `${rank}. ${isolate(player.name)} ${formatValue(value, unit)}`);
  return (
    <TableRow
      href={hasPlayed ? `/leaderboards/${board}?club=${clubId}` : `/new/${game}?board=${board}`}
      game={game}
      heading={withLanguage(gameTitle(game), language)}
    >
      {!hasPlayed && <span class="tag">{t({ message: "Play", context: "A daily challenge" })}</span>}{" "}
      {results.join(" · ")}
    </TableRow>
  );
}

export const Today = ({ club, today }: ClubPage) => (
  <Section bare title={t`Today’s challenges`}>
    <ul class="table-list">
      {today.map((daily) => (
        <Daily key={daily.board} clubId={club.id} {...daily} />
      ))}
    </ul>
  </Section>
);
