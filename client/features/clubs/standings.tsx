import { Crown, Share2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { ClubPage, ClubPeriod, Standing } from "#api";
import { formatNumber, isolate, listNames } from "#i18n/format.ts";
import { plural, t } from "#i18n/macro.ts";
import { me } from "../../player/me.ts";
import { PlayLink } from "../../player/play-link.tsx";
import { Segments } from "../../ui/controls/fields.tsx";
import { Section } from "../../ui/section.tsx";
import { share } from "../../ui/share.ts";
import { RankedRow } from "../leaderboards/ranked-row.tsx";

const AT_FIRST = 8;

const periods = () =>
  [
    ["week", t`This week`],
    ["month", t`This month`],
    ["all", t`All time`],
  ] as const;

const describeRecord = ({ won, played }: Standing) => played > 0 && t`won ${won} of ${played}`;

function asText(club: string, period: ClubPeriod, entries: Standing[]): string {
  const title = periods().find(([id]) => id === period)?.[1];
  const lines = entries
    .filter(({ played }) => played > 0)
    .map(({ rank, player, points }) => `${rank}. ${isolate(player.name)} · ${formatNumber(points)}`);
  return `${[`${isolate(club)} · ${title}`, ...lines].join("\n")}\n`;
}

function LastWeek({ winners }: { winners: Standing[] }) {
  const [first] = winners;
  if (!first) return null;
  const [names, points] = [listNames(winners.map(({ player }) => player.name)), first.points];
  return (
    <p class="club-crown">
      <Crown />
      <span>{t`${names} won last week, with ${plural(points, { one: "# point", other: "# points" })}.`}</span>
    </p>
  );
}

export function Standings({ club, standings, lastWeek }: ClubPage) {
  const [period, setPeriod] = useState<ClubPeriod>("week");
  const [all, setAll] = useState(false);
  const entries = standings[period];
  const shown = entries.filter(({ player }, i) => all || i < AT_FIRST || player.id === me.value?.id);
  const count = entries.length;
  return (
    <Section bare title={t`Standings`}>
      <LastWeek winners={lastWeek} />
      <Segments<ClubPeriod> bare label={t`Period`} choices={periods()} value={period} onChange={setPeriod} />
      <ol class="leaderboard-entries card">
        {shown.map((entry) => (
          <RankedRow
            key={entry.player.id}
            {...entry}
            earned={entry.points > 0}
            among={club.members}
            value={formatNumber(entry.points)}
            detail={describeRecord(entry)}
          >
            <PlayLink player={entry.player} />
          </RankedRow>
        ))}
      </ol>
      <details class="fold">
        <summary>{t`How points are won`}</summary>
        <p class="soft">
          {t`A game or a daily challenge with two or more members in it gives the best placed of them 3 points, and the others 1. A daily counts when its day ends. Only three games a day between the same people count.`}
        </p>
      </details>
      <div class="row">
        {shown.length < count && (
          <button type="button" class="button" onClick={() => setAll(true)}>
            {t`Show all ${count}`}
          </button>
        )}
        {entries.some(({ played }) => played > 0) && (
          <button
            type="button"
            class="button"
            // The page's own address, which lets nobody in.
            onClick={() => share(asText(club.name, period, entries), `${location.origin}/clubs/${club.id}`)}
          >
            <Share2 /> {t`Share standings`}
          </button>
        )}
      </div>
    </Section>
  );
}
