import "./review.css";
import { useMemo, useState } from "preact/hooks";
import type { PlayedMove, Question, Verdict } from "#games/spheres/coach/coach.ts";
import type { Move, Options, State } from "#games/spheres/state.ts";
import { t } from "#i18n/macro.ts";
import type { ReviewProps } from "../../../table/game.ts";
import { namesInReplay } from "../../../table/replay/names.ts";
import { Review } from "../../../table/review/review.tsx";
import { useVerdicts } from "../../../table/review/use-verdicts.ts";
import { deferred } from "../../../ui/deferred.tsx";
import { RecentMoves, Suggested } from "../draw/marks.tsx";
import { Sphere } from "../draw/sphere.tsx";
import { Tray } from "../draw/tray.tsx";
import type { Played } from "../played.ts";
import { type Step, stepLabels, stepsOf } from "../replay/steps.ts";
import type { SpheresRules } from "../rules.ts";
import { colourName, describeMove } from "../text.ts";
import { startCoach } from "./ask.ts";
import { describeBetter } from "./text.ts";

const Trial = deferred(() => import("./trial.tsx"));

type Turn = Step<State> & { played: Played };

/** The squares chosen, less any that were taken back. */
function turnsIn(rules: SpheresRules, steps: Step<State>[]): Turn[] {
  let kept: Turn[] = [];
  for (const { played, ...step } of steps) {
    if (played) kept.push({ ...step, played });
    else kept = kept.filter(({ after }) => rules.movesLeft(after) >= rules.movesLeft(step.after));
  }
  return kept;
}

const isByPerson = ({ before, played }: Turn) => before.seats[played.seat]?.kind === "player";

const toMove = (turn: Turn): PlayedMove => ({
  before: { ...turn.before, recent: [] },
  seat: turn.played.seat,
  square: turn.played.square,
  byPerson: isByPerson(turn),
});

function adviceOn(turn: Turn, { better }: Verdict): string {
  if (better) return describeBetter(better);
  return isByPerson(turn) ? t`The coach finds nothing clearly better.` : "";
}

function Position({ turn: { after, played }, verdict }: { turn: Turn; verdict: Verdict | undefined }) {
  return (
    <div class="spheres-review">
      <ol aria-label={t`Scores`}>
        {after.scores.map((score, seat) => (
          <li key={seat}>
            <Sphere colour={seat} />
            {after.colour !== undefined && <Sphere colour={seat + 2} />}
            <span class="unseen">{colourName(seat)}: </span>
            {score}
          </li>
        ))}
      </ol>
      <Tray labelled board={after.board} last={after.last} lines={played.lines}>
        <RecentMoves progress={after} count={1} />
        {verdict?.better && <Suggested square={verdict.better.square} />}
      </Tray>
    </div>
  );
}

export default function ReviewScreen({
  replay,
  rules,
  snapshots,
  seats,
}: ReviewProps<Move, Options, SpheresRules>) {
  const turns = useMemo(() => turnsIn(rules, stepsOf(rules, replay, snapshots)), []);
  const { verdicts, failed } = useVerdicts<Verdict>(
    startCoach,
    (): Question => ({ review: turns.map(toMove) }),
  );
  const [at, setAt] = useState(0);
  const [turn, verdict] = [turns[at], verdicts[at]];
  // Several bots are all called "Computer", so each goes by its colour.
  const names = namesInReplay(replay).map((name, seat) =>
    replay.options.duel || seats.includes(seat) || replay.seats[seat]?.kind !== "bot"
      ? name
      : colourName(seat),
  );
  const isOwnSeat = turn && (isByPerson(turn) || replay.seats[turn.played.seat]?.kind === "bot");
  const mover =
    turn && (isByPerson(turn) || replay.options.duel) && (isOwnSeat ? names[turn.played.seat] : t`Computer`);
  return (
    <Review
      count={turns.length}
      judged={verdicts}
      failed={failed}
      players={names.map((name, seat) => ({ name, colour: `var(--spheres-line-${seat})` }))}
      seats={seats}
      at={at}
      onSeek={setAt}
      labels={stepLabels()}
      title={(turn && (mover ? describeMove(turn.played, mover) : turn.said)) ?? ""}
      advice={turn && verdict && adviceOn(turn, verdict)}
      trial={turn && <Trial rules={rules} position={turn.before} />}
    >
      {turn && <Position turn={turn} verdict={verdict} />}
    </Review>
  );
}
