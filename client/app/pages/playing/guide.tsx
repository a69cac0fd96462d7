import { useRoute } from "preact-iso/router";
import { t } from "#i18n/macro.ts";
import { gameTitle, loadGame } from "../../../games/list.ts";
import { useLoad } from "../../../net/use-load.ts";
import { useTitle } from "../../../player/title.ts";
import { Guide } from "../../../table/guide/guide.tsx";
import { noteGuideOffered } from "../../../table/guide/offered.ts";
import { Pending } from "../../../ui/states.tsx";
import { NotFound } from "../not-found.tsx";

/** The pages that offer a guide. A link can name no other to go back to. */
const OFFERED_AT = /^\/(t|new)\//;

async function loadSteps(id: string) {
  const guide = await (await loadGame(id)).ui.loadGuide?.();
  if (guide) noteGuideOffered(id);
  return guide?.default() ?? [];
}

export default function GuidePage() {
  const { params, query } = useRoute();
  const { game: id = "" } = params;
  const load = useLoad(id, () => loadSteps(id));
  const game = gameTitle(id);
  useTitle(t`Learn ${game}`);
  if (!load.value) return <Pending load={load} />;
  if (load.value.length === 0) return <NotFound />;
  const href = query.then && OFFERED_AT.test(query.then) ? query.then : `/new/${id}?way=computer`;
  const label = href.startsWith("/t/") ? t`To the table` : t`Play ${game}`;
  return <Guide key={id} game={game} steps={load.value} exit={{ href, label }} />;
}
