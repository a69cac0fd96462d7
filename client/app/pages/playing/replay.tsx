import { Download } from "lucide-preact";
import { useRoute } from "preact-iso/router";
import type { SeatView } from "#api";
import { type Replay, replaySnapshots } from "#games/contract/replay.ts";
import type { Snapshot } from "#games/contract/snapshot.ts";
import { listNames } from "#i18n/format.ts";
import { addMessages, explain, say } from "#i18n/i18n.ts";
import { plural, t } from "#i18n/macro.ts";
import replayEnglish from "#messages/en/replays.ts";
import { loadGame } from "../../../games/list.ts";
import { api } from "../../../net/api.ts";
import { useLoad } from "../../../net/use-load.ts";
import { Page } from "../../../player/page.tsx";
import { useTitle } from "../../../player/title.ts";
import { describeEnding } from "../../../table/endings.ts";
import { Frame } from "../../../table/frame.tsx";
import { rulesFor } from "../../../table/game.ts";
import { UnknownRules } from "../../../table/parts/unknown-rules.tsx";
import { namesInReplay, peopleInReplay } from "../../../table/replay/names.ts";
import { Verify } from "../../../table/replay/verify.tsx";
import { hasReview, ReviewLink } from "../../../table/review/review-link.tsx";
import { verdict } from "../../../table/situation.ts";
import { download } from "../../../ui/share.ts";
import { Failed, Pending } from "../../../ui/states.tsx";

addMessages(replayEnglish);

/** The characters that the bar holds on a phone with large text. */
const ROOM_FOR_NAMES = 22;

async function loadReplay(id: string) {
  const answer: Replay = await api("GET /tables/:id/replay", { param: { id } });
  // The API leaves a game's options untyped, and every game's are an object.
  const replay = { ...answer, options: answer.options as object };
  const { descriptor, ui } = await loadGame(replay.game);
  const rules = rulesFor(ui, replay.rules);
  return {
    replay,
    descriptor,
    ui,
    played: rules && { rules, snapshots: replaySnapshots(rules.game, replay) },
  };
}

/** The same words as the table has for a watcher. */
function describeEnd(replay: Replay, { state, ending, departures }: Snapshot): string {
  const names = namesInReplay(replay);
  const seats = state.seats.map((info, seat): SeatView => {
    if (info.kind === "open") return info;
    // A replay has no ids, and any one marks the seat as a person's.
    const person = { name: names[seat] ?? "", playerId: `${info.holder}` };
    return info.kind === "bot" && info.holder === undefined ? { ...info, name: "" } : { ...info, ...person };
  });
  const facts = { seats, you: [], result: replay.result, ending, departures };
  const isContest = (replay.result?.places.filter((place) => place !== null).length ?? 0) > 1;
  return [isContest && `${verdict(facts)}.`, describeEnding(facts)].filter(Boolean).join(" ");
}

function describePeople(names: string[]): string {
  const [list, count] = [listNames(names), names.length];
  const fits = count === 1 || names.join(", ").length <= ROOM_FOR_NAMES;
  return fits ? list : plural(count, { one: "# player", other: "# players" });
}

export default function ReplayPage() {
  const { id = "" } = useRoute().params;
  const load = useLoad(id, () => loadReplay(id));
  useTitle(t`Replay`);
  if (!load.value?.played) {
    return (
      <Page title={t`Replay`}>
        <h1>{t`Replay`}</h1>
        {load.value ? <UnknownRules /> : <Pending load={load} />}
      </Page>
    );
  }
  const { replay, descriptor, ui } = load.value;
  const { rules, snapshots } = load.value.played;
  const game = say(descriptor.title);
  const last = snapshots.ok ? snapshots.value.at(-1) : undefined;
  const people = peopleInReplay(replay, last?.state.seats ?? replay.seats);
  const ending = last && describeEnd(replay, last);
  const why = snapshots.ok ? "" : explain(snapshots.error);
  const save = () =>
    download(`${descriptor.id}-${id}.json`, new Blob([JSON.stringify(replay)], { type: "application/json" }));
  return (
    <Frame
      back={{ href: `/t/${id}`, label: t`Back to the table` }}
      caption={t`${game} · replay`}
      status={describePeople(people)}
      tools={
        <>
          <Verify game={rules.game} descriptor={descriptor} replay={replay} />
          <button type="button" class="button quiet icon" aria-label={t`Download the replay`} onClick={save}>
            <Download />
          </button>
        </>
      }
      dock={
        <div class="dock">
          {ending && <p class="soft">{ending}</p>}
          {snapshots.ok && hasReview(ui, replay) && <ReviewLink from={`/t/${id}`} />}
        </div>
      }
    >
      {snapshots.ok ? (
        <ui.ReplayScreen replay={replay} rules={rules} snapshots={snapshots.value} />
      ) : (
        <Failed message={t`This replay does not follow the rules. ${why}`} />
      )}
    </Frame>
  );
}
