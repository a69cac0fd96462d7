import { useLocation, useRoute } from "preact-iso/router";
import type { Language } from "#games/contract/languages.ts";
import { inLanguage } from "#games/contract/leaderboards.ts";
import { say } from "#i18n/i18n.ts";
import { Trans, t } from "#i18n/macro.ts";
import {
  findLeaderboard,
  leaderboards,
  type Period,
  PeriodChoice,
} from "../../features/leaderboards/choices.tsx";
import { LeaderboardEntries } from "../../features/leaderboards/leaderboard.tsx";
import { cards } from "../../games/list.ts";
import { api } from "../../net/api.ts";
import { useLoad } from "../../net/use-load.ts";
import { isHidden, me } from "../../player/me.ts";
import { Page } from "../../player/page.tsx";
import { LanguageChoice, ownLanguage } from "../../table/language.tsx";
import { Segments, Select } from "../../ui/controls/fields.tsx";
import { Failed } from "../../ui/states.tsx";

const PERIODS: Period[] = ["day", "week", "all"];

function Leaderboards() {
  const { id } = useRoute().params;
  // The choices are kept in the address, so that Back from a replay returns to them.
  const { route, query } = useLocation();
  const chosen = PERIODS.find((one) => one === query.period);
  const clubs = useLoad(me.value?.id ?? "", async () => me.value && api("GET /me/clubs")).value?.clubs ?? [];
  const club = query.club || undefined;
  const friends = query.among === "opponents" && Boolean(me.value) && !club;
  const own = leaderboards.filter(inLanguage(ownLanguage()));
  const leaderboard = id ? findLeaderboard(id) : own[0];
  if (!leaderboard) return <Failed message={t`There is no such leaderboard.`} />;
  const period = chosen ?? (leaderboard.daily ? "day" : "all");
  function show(next: string | undefined, change: Record<string, string> = {}): void {
    const kept = Object.entries({ ...query, ...change }).filter(([, value]) => value);
    route(`/leaderboards/${next}?${new URLSearchParams(kept)}`.replace(/\?$/, ""), true);
  }
  const setPeriod = (period: Period) => show(leaderboard.id, { period });
  const setCircle = (circle: string) =>
    show(leaderboard.id, circle === "opponents" ? { among: circle, club: "" } : { among: "", club: circle });
  const siblingsIn = (language: Language | undefined) =>
    leaderboards.filter((one) => one.game === leaderboard.game && one.language === language);
  const setLanguage = (language: Language) =>
    show(siblingsIn(language).find(({ daily }) => daily === leaderboard.daily)?.id);
  return (
    <div class="stack">
      {cards.length > 1 && (
        <Segments
          bare
          label={t`Game`}
          value={leaderboard.game}
          choices={cards.map((card) => [card.descriptor.id, say(card.descriptor.title)])}
          onChange={(game) => show(own.find((one) => one.game === game)?.id)}
        />
      )}
      {leaderboard.language && <LanguageChoice bare value={leaderboard.language} onChange={setLanguage} />}
      <Select
        bare
        label={t`Leaderboard`}
        value={leaderboard.id}
        choices={siblingsIn(leaderboard.language).map(({ id, title }) => [
          id,
          say(title.reason, title.params),
        ])}
        onChange={(next) => show(next)}
      />
      {leaderboard.unit !== "rating" && <PeriodChoice value={period} onChange={setPeriod} />}
      {me.value && (
        <Select
          bare
          label={t`Whose results`}
          value={club ?? (friends ? "opponents" : "")}
          choices={[
            ["", t`Everyone`],
            ["opponents", t`Only people I have played`],
            ...clubs.map(({ id, name }) => [id, name] as const),
          ]}
          onChange={setCircle}
        />
      )}
      {isHidden.value && !club && (
        <p class="soft">
          <Trans>
            You keep off the leaderboards. You can change that on <a href="/me">your page</a>.
          </Trans>
        </p>
      )}
      <a class="button primary" href={`/new/${leaderboard.game}?board=${leaderboard.id}`}>
        {t`Play for a place`}
      </a>
      <LeaderboardEntries
        leaderboard={leaderboard}
        period={period}
        among={friends ? "opponents" : "everyone"}
        club={club}
      />
    </div>
  );
}

export default function LeaderboardsPage() {
  return (
    <Page title={t`Leaderboards`}>
      <h1>{t`Leaderboards`}</h1>
      <Leaderboards />
    </Page>
  );
}
