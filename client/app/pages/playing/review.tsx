import { useRoute } from "preact-iso/router";
import { type Replay, replaySnapshots } from "#games/contract/replay.ts";
import { seatsWhere } from "#games/contract/seats.ts";
import { say } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { loadGame } from "../../../games/list.ts";
import { api } from "../../../net/api.ts";
import { useLoad } from "../../../net/use-load.ts";
import { Page } from "../../../player/page.tsx";
import { useTitle } from "../../../player/title.ts";
import { Frame } from "../../../table/frame.tsx";
import { rulesFor } from "../../../table/game.ts";
import { UnknownRules } from "../../../table/parts/unknown-rules.tsx";
import { hasReview } from "../../../table/review/review-link.tsx";
import { Failed, Pending } from "../../../ui/states.tsx";

/** A table's, or with `game`, that of a game that is kept on this device. */
const findReplay = (id: string, game: string | undefined): Promise<Replay | undefined> =>
  game
    ? import("../../../features/offline/games.ts").then(({ replayOf }) => replayOf({ game, id }))
    : api("GET /tables/:id/replay", { param: { id } });

async function loadReview(id: string, game: string | undefined) {
  const found = await findReplay(id, game);
  if (!found)
    return { problem: t`It is not on this device. An offline game stays on the device where it was begun.` };
  const { descriptor, ui } = await loadGame(found.game);
  const rules = rulesFor(ui, found.rules);
  if (!rules) return { problem: null };
  const replay = { ...found, options: found.options as object };
  const snapshots = replaySnapshots(rules.game, replay);
  const last = snapshots.ok ? snapshots.value.at(-1) : undefined;
  if (!snapshots.ok || !last) return { problem: t`This game’s moves do not follow the rules.` };
  const result = rules.game.outcome(last.state);
  if (!result) return { problem: t`A game can be reviewed once it is over.` };
  if (!ui.review || !hasReview(ui, { ...replay, result }))
    return { problem: t`This kind of game has no review.` };
  const people = seatsWhere(last.state.seats, (info) => "holder" in info);
  const props = { replay: { ...replay, result }, rules, snapshots: snapshots.value };
  return { title: descriptor.title, Screen: ui.review.Screen, people, props };
}

export default function ReviewPage() {
  const { params, query } = useRoute();
  const { id = "", game } = params;
  const load = useLoad(id, () => loadReview(id, game));
  useTitle(t`Review`);
  if (!load.value?.Screen) {
    const problem = load.value?.problem;
    return (
      <Page title={t`Review`}>
        <h1>{t`Review`}</h1>
        {problem ? <Failed message={problem} /> : load.value ? <UnknownRules /> : <Pending load={load} />}
      </Page>
    );
  }
  const { title, Screen, people, props } = load.value;
  const asked = people.filter((seat) => query.seats?.split(",").includes(`${seat}`));
  return (
    <Frame
      back={{ href: game ? `/offline/${game}/${id}` : `/t/${id}`, label: t`Back to the table` }}
      caption={say(title)}
      status={t`Review`}
    >
      <Screen key={id} {...props} seats={asked.length > 0 ? asked : people} />
    </Frame>
  );
}
