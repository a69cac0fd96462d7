import { CirclePlay } from "lucide-preact";
import { useRoute } from "preact-iso/router";
import type { Profile } from "#api";
import { formatDate, formatValue } from "#i18n/format.ts";
import { plural, t } from "#i18n/macro.ts";
import { FinishedTables } from "../../../features/inbox/finished-tables.tsx";
import { LadderProgress } from "../../../features/ladder/progress.tsx";
import { findLeaderboard, leaderboardTitle } from "../../../features/leaderboards/choices.tsx";
import { BlockButton } from "../../../features/people/block-button.tsx";
import { HeadToHead } from "../../../features/profile/head-to-head.tsx";
import { RatingChart } from "../../../features/profile/rating-chart.tsx";
import { TournamentWins } from "../../../features/tournaments/lists.tsx";
import { gameTitle } from "../../../games/list.ts";
import { api } from "../../../net/api.ts";
import type { Answer } from "../../../net/endpoints.ts";
import { useLoad } from "../../../net/use-load.ts";
import { me } from "../../../player/me.ts";
import { Page } from "../../../player/page.tsx";
import { PlayLink } from "../../../player/play-link.tsx";
import { tagOf } from "../../../player/player-name.tsx";
import { Section } from "../../../ui/section.tsx";
import { Pending } from "../../../ui/states.tsx";

function Best({ best }: { best: Profile["bests"][number] }) {
  const leaderboard = findLeaderboard(best.board);
  if (!leaderboard) return null;
  const title = leaderboardTitle(leaderboard);
  const { streak = 0 } = best;
  return (
    <li>
      <div>
        <p>{gameTitle(leaderboard.game)}</p>
        <p class="soft">
          <a href={`/leaderboards/${leaderboard.id}`}>{title}</a>
          {streak > 0 && ` · ${plural(streak, { one: "# day in a row", other: "# days in a row" })}`}
        </p>
      </div>
      <strong>{formatValue(best.value, leaderboard.unit)}</strong>
      {best.tableId && (
        <a
          class="button quiet icon"
          href={`/t/${best.tableId}/replay`}
          aria-label={t`Watch the best at ${title}`}
        >
          <CirclePlay />
        </a>
      )}
    </li>
  );
}

function Rating({ board, value, provisional, games, history }: Profile["ratings"][number]) {
  const game = gameTitle(findLeaderboard(board)?.game);
  return (
    <Section title={t`${game} rating: ${value}`}>
      <p class="soft">
        {plural(games, { one: "After # rated game.", other: "After # rated games." })}{" "}
        {provisional && t`Provisional until five, against three different people.`}
      </p>
      <RatingChart history={history} />
    </Section>
  );
}

function Portrait({ reload, ...profile }: Answer<"GET /players/:id"> & { reload(): void }) {
  const { player, createdAt, hidden, bests, ratings, record, blocked } = profile;
  const isMe = player.id === me.value?.id;
  const month = formatDate(createdAt, { month: "long", year: "numeric" });
  return (
    <Page title={player.name}>
      <div>
        <h1>
          <bdi>{player.name}</bdi> <small class="soft">{tagOf(player)}</small>
        </h1>
        <p class="soft">{t`Playing here since ${month}`}</p>
      </div>
      {me.value && !isMe && (
        <div class="row">
          {!blocked && <PlayLink player={player} class="button primary" />}
          <BlockButton player={player} blocked={blocked} onChanged={reload} />
        </div>
      )}
      {record && <HeadToHead {...record} />}
      {hidden && (
        <p>{isMe ? t`You keep off the leaderboards.` : t`This player keeps off the leaderboards.`}</p>
      )}
      <TournamentWins tournaments={profile.wins} />
      {ratings.map((rating) => (
        <Rating key={rating.board} {...rating} />
      ))}
      <LadderProgress ladder={profile.ladder} />
      {bests.length > 0 && (
        <Section title={t`Bests`}>
          <ul class="lines">
            {bests.map((best) => (
              <Best key={best.board} best={best} />
            ))}
          </ul>
        </Section>
      )}
      {!hidden && (
        <Section bare title={t`Finished games`}>
          <FinishedTables
            fetchPage={(cursor) =>
              api("GET /players/:id/tables", { param: { id: player.id }, query: { cursor } })
            }
            empty={t`None yet.`}
            theirs={!isMe}
          />
        </Section>
      )}
    </Page>
  );
}

export default function ProfilePage() {
  const { id = "" } = useRoute().params;
  const load = useLoad(id, () => api("GET /players/:id", { param: { id } }));
  if (load.value) return <Portrait key={id} {...load.value} reload={load.reload} />;
  return (
    <Page title={t`Player`}>
      <h1>{t`Player`}</h1>
      <Pending load={load} />
    </Page>
  );
}
