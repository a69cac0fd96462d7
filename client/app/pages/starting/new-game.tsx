import { useEffect } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import type { Descriptor } from "#games/contract/descriptor.ts";
import { leaderboardsOf } from "#games/contract/leaderboards.ts";
import { isPlayableOffline, presetForTwo } from "#games/contract/presets.ts";
import { say } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { highestBeaten } from "../../../features/ladder/beaten.ts";
import { loadInvitees, NO_INVITEES } from "../../../features/new-game/invitees.ts";
import { NewGameForm } from "../../../features/new-game/new-game-form.tsx";
import type { Asked } from "../../../features/new-game/use-choices.ts";
import { findCard, gameTitle, loadGame } from "../../../games/list.ts";
import { useLoad } from "../../../net/use-load.ts";
import { me } from "../../../player/me.ts";
import { Page } from "../../../player/page.tsx";
import GuideOffer from "../../../table/guide/offer.tsx";
import { Pending } from "../../../ui/states.tsx";

/**
 * What a link asks for: `board` names a leaderboard to play for, and `way` a preset. `with` names a player to invite,
 * and `club` a club to offer a seat to. `offline` asks for a game on this device.
 */
function askedFor(
  descriptor: Descriptor<object>,
  query: Record<string, string>,
): (Pick<Asked, "preset" | "fresh"> & { label: string; page?: string | undefined }) | undefined {
  // A chat app may leave a sentence's punctuation on the end of the link.
  const [board, way] = [query.board, query.way].map((id) => id?.replace(/\W+$/, ""));
  const leaderboard = leaderboardsOf(descriptor).find(({ id }) => id === board);
  if (leaderboard) {
    const { id, title, play, daily, language } = leaderboard;
    const preset = { id, ...play, options: { ...play.options, ...(language && { language }) }, fixed: daily };
    return { preset, label: say(title.reason, title.params), fresh: true };
  }
  const forTwo = query.with || query.club ? presetForTwo(descriptor) : undefined;
  const preset = descriptor.presets.find(({ id }) => id === way) ?? forTwo ?? descriptor.presets[0];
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
  const offline =
    descriptor !== undefined &&
    asked !== undefined &&
    "offline" in query &&
    isPlayableOffline(descriptor, asked.preset);
  // Whoever comes with no player knows nobody, and the form must not be made afresh when it gives them one.
  const isKnown = offline || me.value !== undefined;
  const known = useLoad(`${isKnown} ${offline} ${game} ${asked?.preset.id} ${query.with}`, async () => {
    if (!isKnown) return undefined;
    const { fixed, ladder } = asked?.preset ?? {};
    const [invitees, beaten] = await Promise.all([
      me.value && !fixed && !offline ? loadInvitees(query.with) : NO_INVITEES,
      ladder ? highestBeaten(game, !offline) : 0,
    ]);
    return { invitees, beaten };
  });
  useEffect(() => {
    if (page) route(`/play/${game}/${page}`, true);
  }, [game, page]);
  if (page) return null;

  const title = gameTitle(game) || t`New game`;
  return (
    <Page title={title} alwaysOpen={offline}>
      <div>
        <h1>{title}</h1>
        {asked && (
          <p class="soft">
            {asked.label} · {offline && `${t`Offline`} · `} <a href={`/how/${game}`}>{t`How to play`}</a>
          </p>
        )}
      </div>
      {load.value?.ui.loadGuide && known.value && (
        <GuideOffer key={game} descriptor={load.value.descriptor} />
      )}
      {load.value && known.value && asked ? (
        <NewGameForm
          key={`${game} ${asked.preset.id} ${offline}`}
          {...load.value}
          preset={asked.preset}
          fresh={asked.fresh}
          {...known.value}
          offline={offline}
          club={query.club}
        />
      ) : (
        <Pending load={load.value ? known : load} />
      )}
    </Page>
  );
}
