import { useRoute } from "preact-iso/router";
import { isolate } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { GameChoice } from "../../../features/new-game/game-choice.tsx";
import { api } from "../../../net/api.ts";
import { useLoad } from "../../../net/use-load.ts";
import { Page } from "../../../player/page.tsx";
import { Pending } from "../../../ui/states.tsx";

/** The step before the new-game form, for a link that says whom to play and not what. */
export default function ChooseGamePage() {
  const { query } = useRoute();
  const { with: id = "" } = query;
  const load = useLoad(id, async () =>
    id ? (await api("GET /players/:id", { param: { id } })).player : null,
  );
  const name = isolate(load.value?.name ?? "");
  const title = name ? t`Play ${name}` : t`Choose a game`;
  return (
    <Page title={title}>
      <h1>{title}</h1>
      {load.value === undefined ? (
        <Pending load={load} />
      ) : (
        <GameChoice hrefOf={(game) => `/new/${game}?${new URLSearchParams(query)}`} />
      )}
    </Page>
  );
}
