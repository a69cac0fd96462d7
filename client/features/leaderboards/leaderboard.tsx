import { CirclePlay } from "lucide-preact";
import type { LeaderboardEntry, OwnRank } from "#api";
import type { Leaderboard } from "#games/contract/leaderboards.ts";
import { formatValue, stopwatch } from "#i18n/format.ts";
import { Trans, t } from "#i18n/macro.ts";
import { api } from "../../net/api.ts";
import { usePages } from "../../net/use-pages.tsx";
import { PlayLink } from "../../player/play-link.tsx";
import { describePlace } from "../../table/rank.ts";
import { Empty, Pending } from "../../ui/states.tsx";
import type { Period } from "./choices.tsx";
import { RankedRow } from "./ranked-row.tsx";

interface RowProps {
  entry: LeaderboardEntry;
  leaderboard: Leaderboard;
  all: LeaderboardEntry[];
}

/** The time that splits equal scores, where there are any. */
function tiebreakOf({ entry, leaderboard, all }: RowProps): string | undefined {
  const isTied = all.some((other) => other !== entry && other.value === entry.value);
  const ms = (entry.tiebreak ?? 0) * (leaderboard.tiebreakMs ?? 0);
  return isTied && ms > 0 ? stopwatch(ms) : undefined;
}

function Row(props: RowProps) {
  const { entry, leaderboard, all } = props;
  const { rank, player, value, tableId, provisional } = entry;
  const { name } = player;
  // The replay's page compares what it works out with the value that was listed here.
  const listed = leaderboard.unit === "rating" ? "" : `?board=${leaderboard.id}&value=${value}`;
  return (
    <RankedRow
      rank={rank}
      earned={!provisional}
      player={player}
      among={all.map((other) => other.player)}
      value={
        <>
          {formatValue(value, leaderboard.unit)}
          {provisional && <abbr title={t`provisional`}>?</abbr>}
        </>
      }
      detail={tiebreakOf(props)}
    >
      <PlayLink player={player} game={leaderboard.game} />
      {tableId && (
        <a
          class="button quiet icon"
          href={`/t/${tableId}/replay${listed}`}
          aria-label={t`Watch ${name}’s game`}
        >
          <CirclePlay />
        </a>
      )}
    </RankedRow>
  );
}

function OwnPlace({ you, unit }: { you: OwnRank; unit: string }) {
  const [place, score] = [describePlace(you), formatValue(you.value, unit)];
  return (
    <p>
      <Trans>
        You are <strong>{place}</strong>, with {score}.
      </Trans>
    </p>
  );
}

interface Props {
  leaderboard: Leaderboard;
  period: Period;
  among: "everyone" | "opponents";
  /** A club's id, to show only its members. */
  club: string | undefined;
}

export function LeaderboardEntries({ leaderboard, period, among, club }: Props) {
  const { id, unit } = leaderboard;
  const { load, pages, more } = usePages(`${id} ${period} ${among} ${club}`, (cursor) =>
    api("GET /leaderboards/:id", { param: { id }, query: { period, among, club, cursor } }),
  );
  if (!load.value) return <Pending load={load} />;
  const entries = pages.flatMap((page) => page.entries);
  const { you } = load.value;
  if (entries.length === 0) {
    return (
      <Empty>
        <h2>{t`Nobody is here yet`}</h2>
        <p class="soft">{t`The first to finish takes first place.`}</p>
      </Empty>
    );
  }
  return (
    <>
      {you && <OwnPlace you={you} unit={unit} />}
      <ol class="leaderboard-entries card">
        {entries.map((entry) => (
          <Row key={entry.player.id} entry={entry} leaderboard={leaderboard} all={entries} />
        ))}
      </ol>
      {more}
      {entries.some(({ provisional }) => provisional) && (
        <p class="soft">{t`A rating marked ? is provisional, until five games against three different people.`}</p>
      )}
      {entries.some(({ tableId }) => !tableId) && (
        <p class="soft">{t`A replay opens once it can give nothing away: when its table, or its day, is over.`}</p>
      )}
    </>
  );
}
