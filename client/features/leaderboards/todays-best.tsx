import type { Leader } from "#api";
import { formatValue } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { Section } from "../../ui/section.tsx";
import { TableRow } from "../inbox/table-row.tsx";
import { findLeaderboard, fullTitle } from "./choices.tsx";

function Best({ board, player, value }: Leader) {
  const leaderboard = findLeaderboard(board);
  if (!leaderboard) return null;
  return (
    <TableRow
      href={`/leaderboards/${board}?period=day`}
      game={leaderboard.game}
      heading={fullTitle(leaderboard)}
    >
      <bdi>{player.name}</bdi> · {formatValue(value, leaderboard.unit)}
    </TableRow>
  );
}

export default function TodaysBest({ leaders }: { leaders: Leader[] }) {
  return (
    <Section bare title={t`Today’s best`}>
      <ul class="table-list">
        {leaders.map((leader) => (
          <Best key={leader.board} {...leader} />
        ))}
      </ul>
    </Section>
  );
}
