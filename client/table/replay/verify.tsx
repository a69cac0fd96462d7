import "./verify.css";
import { ShieldCheck } from "lucide-preact";
import { useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import type { Descriptor, GameLeaderboard } from "#games/contract/descriptor.ts";
import type { Game } from "#games/contract/game.ts";
import { leaderboardsOf } from "#games/contract/leaderboards.ts";
import type { Replay } from "#games/contract/replay.ts";
import { verifyReplay } from "#games/contract/verify.ts";
import { listNames, stopwatch } from "#i18n/format.ts";
import { explain } from "#i18n/i18n.ts";
import { plural, t } from "#i18n/macro.ts";
import { Sheet } from "../../ui/sheet.tsx";

/** The leaderboard entry that the visitor came from. */
interface Listed {
  board: string;
  value: number;
  unit: GameLeaderboard["unit"];
}

interface Props {
  /** The rules that the replay names. */
  game: Game;
  descriptor: Descriptor<object>;
  replay: Replay;
}

function amount(count: number, unit: Listed["unit"]): string {
  if (unit === "milliseconds") return stopwatch(count);
  if (unit === "shots") return plural(count, { one: "# shot", other: "# shots" });
  return unit === "balls"
    ? plural(count, { one: "# ball", other: "# balls" })
    : plural(count, { one: "# point", other: "# points" });
}

function readListed(
  descriptor: Props["descriptor"],
  { board, value }: Record<string, string>,
): Listed | null {
  if (!board || !value) return null;
  const { unit = "points" } = leaderboardsOf(descriptor).find(({ id }) => id === board) ?? {};
  return {
    board,
    value: Number(value),
    unit: unit === "rating" ? "points" : unit,
  };
}

/** What is wrong, or null if the replay plays out to its result and to the value on the leaderboard. */
function findFault({ game, replay }: Props, entry: Listed | null): string | null {
  const verified = verifyReplay(game, replay);
  if (!verified.ok) return explain(verified.error);
  if (!entry) return null;
  const { board, value, unit } = entry;
  const earned = replay.scores.flatMap((score) =>
    "board" in score && score.board === board ? score.value : [],
  );
  if (earned.includes(value)) return null;
  const listed = amount(value, unit);
  const given = listNames(earned.map((one) => amount(one, unit)));
  return given
    ? t`The leaderboard lists ${listed}, but the moves give ${given}.`
    : t`The leaderboard lists ${listed}, but the moves give no score for it.`;
}

function Confirmation({ replay, listed }: { replay: Replay; listed: Listed | null }) {
  const moves = replay.moves.filter((entry) => "move" in entry).length;
  const score = listed && amount(listed.value, listed.unit);
  return (
    <>
      <p>
        {t`Your browser has played ${plural(moves, { one: "# move", other: "# moves" })} again from the start.`}{" "}
        {score
          ? t`Each is legal, and they give exactly the score on the leaderboard: ${score}.`
          : t`Each is legal, and they give exactly the recorded result.`}
      </p>
      <p class="soft">
        {t`The server vouches for the clock and for the set-up, such as which words are in the dictionary. No replay can show that a person played unaided, or under only one name.`}
      </p>
    </>
  );
}

export function Verify(props: Props) {
  const listed = readListed(props.descriptor, useRoute().query);
  const [verdict, setVerdict] = useState<{ fault: string | null } | null>(null);
  return (
    <>
      <button
        type="button"
        class="button verify"
        onClick={() => setVerdict({ fault: findFault(props, listed) })}
      >
        <ShieldCheck /> <span>{t`Verify`}</span>
      </button>
      {verdict && (
        <Sheet
          title={verdict.fault ? t`This does not check out` : t`Verified`}
          onClose={() => setVerdict(null)}
        >
          {verdict.fault ? (
            <p class="problem">{verdict.fault}</p>
          ) : (
            <Confirmation replay={props.replay} listed={listed} />
          )}
        </Sheet>
      )}
    </>
  );
}
