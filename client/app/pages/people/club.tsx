import "../../../features/clubs/club.css";
import { useRoute } from "preact-iso/router";
import { plural, t } from "#i18n/macro.ts";
import { OpenSeats, RecentResults, UnderWay } from "../../../features/clubs/games.tsx";
import { InviteToClub } from "../../../features/clubs/invite.tsx";
import { Members } from "../../../features/clubs/members.tsx";
import { ClubSettings } from "../../../features/clubs/settings.tsx";
import { Standings } from "../../../features/clubs/standings.tsx";
import { Today } from "../../../features/clubs/today.tsx";
import { ClubTournaments } from "../../../features/tournaments/lists.tsx";
import { ApiError, api } from "../../../net/api.ts";
import type { Answer } from "../../../net/endpoints.ts";
import { useLoad } from "../../../net/use-load.ts";
import { useReloadOnReturn } from "../../../net/use-reload.ts";
import { Page } from "../../../player/page.tsx";
import { Pending } from "../../../ui/states.tsx";

function Club({ page, reload }: { page: Answer<"GET /clubs/:id/page">; reload(): void }) {
  const { club } = page;
  const count = club.members.length;
  return (
    <Page title={club.name}>
      <div class="club-heading row">
        <div>
          <h1>
            <bdi>{club.name}</bdi>
          </h1>
          <p class="soft">
            {count > 1
              ? plural(count, { one: "# member", other: "# members" })
              : t`Only you so far. Send the link to your people.`}
          </p>
        </div>
        <InviteToClub {...page} />
      </div>
      <Standings {...page} />
      <Today {...page} />
      <ClubTournaments clubId={club.id} tournaments={page.tournaments} />
      <OpenSeats {...page} />
      <UnderWay {...page} />
      <RecentResults {...page} />
      <details class="fold card club-settings">
        <summary>{t`Members and settings`}</summary>
        <div class="stack">
          <Members club={club} onChanged={reload} />
          <ClubSettings club={club} onChanged={reload} />
        </div>
      </details>
    </Page>
  );
}

export default function OneClubPage() {
  const { id = "" } = useRoute().params;
  const load = useLoad(id, () => api("GET /clubs/:id/page", { param: { id } }));
  useReloadOnReturn(load);
  const isShutOut = load.error instanceof ApiError && load.error.status === 404;
  if (load.value && !isShutOut) return <Club key={id} page={load.value} reload={load.reload} />;
  return (
    <Page title={t`Club`}>
      <h1>{t`Club`}</h1>
      <Pending load={load} />
    </Page>
  );
}
