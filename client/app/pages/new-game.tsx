import { useEffect } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import type { Descriptor } from "#games/contract/descriptor.ts";
import { leaderboardsOf } from "#games/contract/leaderboards.ts";
import { presetForTwo } from "#games/contract/presets.ts";
import { say } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { loadInvitees, NO_INVITEES } from "../../features/new-game/invitees.ts";
import { NewGameForm } from "../../features/new-game/new-game-form.tsx";
import { findCard, gameTitle, loadGame } from "../../games/list.ts";
import { useLoad } from "../../net/use-load.ts";
import { me } from "../../player/me.ts";
import { Page } from "../../player/page.tsx";
import { Pending } from "../../ui/states.tsx";

/**
 * What a link asks for: `board` names a leaderboard to play for, and `way` a preset. `with` names a player to invite,
 * and `club` a club to offer a seat to.
 */
function askedFor(descriptor: Descriptor<object>, query: Record<string, string>) {
  const leaderboard = leaderboardsOf(descriptor).find(({ id }) => id === query.board);
  if (leaderboard) {
    const { id, title, play, daily } = leaderboard;
    return { preset: { id, ...play, fixed: daily }, label: say(title.reason, title.params), fresh: true };
  }
  const forTwo = query.with || query.club ? presetForTwo(descriptor) : undefined;
  const preset = descriptor.presets.find(({ id }) => id === query.way) ?? forTwo ?? descriptor.presets[0];
  return preset && { preset, label: say(preset.label), fresh: false, page: preset.page };
}

export default function NewGamePage() {
  const { params, query } = useRoute();
  const { route } = useLocation();
  const { game = "" } = params;
  const load = useLoad(game, () => loadGame(game));
  const descriptor = findCard(game)?.descriptor;
  const asked = descriptor && askedFor(descriptor, query);
  const page = asked?.page;
  // Whoever comes with no player knows nobody, and the form must not be made afresh when it gives them one.
  const isKnown = me.value !== undefined;
  const invitees = useLoad(`${isKnown} ${asked?.preset.id} ${query.with}`, async () => {
    if (!isKnown) return undefined;
    return me.value && !asked?.preset.fixed ? loadInvitees(query.with) : NO_INVITEES;
  });
  useEffect(() => {
    if (page) route(`/play/${game}/${page}`, true);
  }, [game, page]);
  if (page) return null;

  const title = gameTitle(game) || t`New game`;
  return (
    <Page title={title}>
      <div>
        <h1>{title}</h1>
        {asked && (
          <p class="soft">
            {asked.label} · <a href={`/how/${game}`}>{t`How to play`}</a>
          </p>
        )}
      </div>
      {load.value && invitees.value && asked ? (
        <NewGameForm
          key={`${game} ${asked.preset.id}`}
          {...load.value}
          preset={asked.preset}
          fresh={asked.fresh}
          invitees={invitees.value}
          club={query.club}
        />
      ) : (
        <Pending load={load.value ? invitees : load} />
      )}
    </Page>
  );
}
