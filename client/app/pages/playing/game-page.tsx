import { useRoute } from "preact-iso/router";
import { loadGame } from "../../../games/list.ts";
import { useLoad } from "../../../net/use-load.ts";
import { Pending } from "../../../ui/states.tsx";
import { NotFound } from "../not-found.tsx";

/** A page of a game's own that needs no table, such as a demo. */
export default function GamePage() {
  const { game = "", page = "" } = useRoute().params;
  const load = useLoad(game, () => loadGame(game));
  if (!load.value) return <Pending load={load} />;
  const { pages = {} } = load.value.ui;
  const Page = (Object.hasOwn(pages, page) && pages[page]) || NotFound;
  return <Page />;
}
