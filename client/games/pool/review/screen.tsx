import { ListOrdered } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Verdict } from "#games/pool/coach/verdict.ts";
import type { Move, Options } from "#games/pool/state.ts";
import { t } from "#i18n/macro.ts";
import type { ReviewProps } from "../../../table/game.ts";
import { namesInReplay } from "../../../table/replay/names.ts";
import type { Judged } from "../../../table/review/moments.ts";
import { Review } from "../../../table/review/review.tsx";
import { useVerdicts } from "../../../table/review/use-verdicts.ts";
import { Select } from "../../../ui/controls/fields.tsx";
import { Sheet } from "../../../ui/sheet.tsx";
import { type Question, startCoach, type Taken } from "../coach/coach.ts";
import { describeVerdict } from "../coach/text.ts";
import { Tool } from "../controls/tool.tsx";
import type { WholeRules } from "../rules.ts";
import { nameAt } from "../text.ts";
import { framesIn, tallyOf } from "./frames.ts";
import { ShotTable } from "./shot-table.tsx";
import { Summary } from "./summary.tsx";
import { Trial } from "./trial.tsx";

const LINES = ["var(--action)", "var(--brass)"];

interface FrameProps {
  rules: WholeRules;
  shots: Taken[];
  names: string[];
  seats: number[];
  /** Goes beside the table. */
  children: ComponentChildren;
}

function FrameReview({ rules, shots, names, seats, children }: FrameProps) {
  const { verdicts, failed } = useVerdicts<Verdict>(startCoach, (): Question => ({ shots }));
  const [at, setAt] = useState(0);
  const judged = verdicts.map(
    ({ better, cost, standing }, i): Judged => ({
      seat: shots[i]?.view.turn ?? 0,
      cost: better ? cost : 0,
      chances: standing === null ? null : [standing, 1 - standing],
    }),
  );
  const [shot, verdict] = [shots[at], verdicts[at]];
  const [number, name] = [at + 1, nameAt(names, shot?.view.turn ?? 0)];
  const shown = shot && { rules, shot, better: verdict?.better?.shot };
  const isComplete = verdicts.length === shots.length;
  return (
    <Review
      {...{ judged, failed, seats, at }}
      count={shots.length}
      players={names.map((one, seat) => ({ name: one, colour: LINES[seat] ?? "" }))}
      onSeek={setAt}
      labels={{ slider: t`shot`, previous: t`Previous shot`, next: t`Next shot` }}
      title={t`Shot ${number}, ${name}.`}
      advice={shot && verdict && describeVerdict(verdict, shot.view)}
      summary={
        isComplete && (
          <Summary names={names} tallies={names.map((_, seat) => tallyOf(shots, verdicts, seat))} />
        )
      }
      trial={shown && <Trial {...shown} names={names} />}
    >
      {shown && <ShotTable {...shown}>{children}</ShotTable>}
    </Review>
  );
}

const nameFrame = (number: number) => t`Frame ${number}`;

function FrameChoice({
  count,
  value,
  onChange,
}: {
  count: number;
  value: number;
  onChange(frame: number): void;
}) {
  const [isOpen, setOpen] = useState(false);
  const choices = Array.from({ length: count }, (_, frame) => [frame, nameFrame(frame + 1)] as const);
  return (
    <>
      <Tool
        label={t`Choose a frame`}
        caption={`${value + 1}/${count}`}
        Icon={ListOrdered}
        run={() => setOpen(true)}
      />
      {isOpen && (
        <Sheet title={t`Choose a frame`} onClose={() => setOpen(false)}>
          <Select label={t`Frame`} choices={choices} value={value} onChange={onChange} />
        </Sheet>
      )}
    </>
  );
}

/** A match is reviewed a frame at a time, and opens on its last. */
export default function ReviewScreen({
  replay,
  rules,
  snapshots,
  seats,
}: ReviewProps<Move, Options, WholeRules>) {
  const frames = useMemo(
    () =>
      framesIn(
        replay.moves,
        snapshots.map(({ state }) => state.view),
      ),
    [],
  );
  const [frame, setFrame] = useState(frames.length - 1);
  return (
    <FrameReview
      key={frame}
      rules={rules}
      shots={frames[frame] ?? []}
      names={namesInReplay(replay)}
      seats={seats}
    >
      {frames.length > 1 && <FrameChoice count={frames.length} value={frame} onChange={setFrame} />}
    </FrameReview>
  );
}
