import { useRoute } from "preact-iso/router";
import { t } from "#i18n/macro.ts";
import { NewTournamentForm } from "../../../features/tournaments/new-tournament-form.tsx";
import { api } from "../../../net/api.ts";
import { useLoad } from "../../../net/use-load.ts";
import { me } from "../../../player/me.ts";
import { Page } from "../../../player/page.tsx";
import { Pending } from "../../../ui/states.tsx";

export default function NewTournamentPage() {
  const { query } = useRoute();
  const isKnown = me.value !== undefined;
  // The form makes a newcomer a player, and must not be loaded afresh when it does.
  const load = useLoad(String(isKnown), async () => (me.peek() ? (await api("GET /me/clubs")).clubs : []));
  return (
    <Page title={t`Run a tournament`}>
      <div>
        <h1>{t`Run a tournament`}</h1>
        <p class="soft">{t`Send one link. It makes every table, keeps the time and names the winner.`}</p>
      </div>
      {isKnown && load.value ? (
        <NewTournamentForm clubs={load.value} firstClub={query.club} />
      ) : (
        <Pending load={load} />
      )}
    </Page>
  );
}
