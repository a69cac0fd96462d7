import { useRoute } from "preact-iso/router";
import { t } from "#i18n/macro.ts";
import { gameTitle, loadGame } from "../../../games/list.ts";
import { useLoad } from "../../../net/use-load.ts";
import { Page } from "../../../player/page.tsx";
import { Pending } from "../../../ui/states.tsx";

export default function HowToPlayPage() {
  const { game: id = "" } = useRoute().params;
  const load = useLoad(id, () => loadGame(id));
  const game = gameTitle(id);
  const title = game ? t`How to play ${game}` : t`How to play`;
  return (
    <Page title={title}>
      <h1>{title}</h1>
      {load.value ? (
        <>
          {load.value.ui.loadGuide && <a class="button" href={`/learn/${id}`}>{t`Learn by playing`}</a>}
          <load.value.ui.HowToPlay />
          <a class="button primary" href={`/new/${id}`}>
            {t`Play ${game}`}
          </a>
        </>
      ) : (
        <Pending load={load} />
      )}
    </Page>
  );
}
