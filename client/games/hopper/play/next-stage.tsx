import { isolate } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { nameOf } from "../../../table/seats.ts";
import { ConfirmButton } from "../../../ui/controls/confirm.tsx";
import { stageName } from "../text.ts";
import type { HopperSession, LiveRun } from "./live-run.ts";
import { Choice } from "./panel.tsx";

interface Props {
  run: LiveRun;
  session: HopperSession;
  stage: number;
}

/** A run counts only on stages that it is the first to see, so both players are told before one overtakes it. */
export function NextStage({ run, session, stage }: Props) {
  const { seats, state, options } = session.table.value;
  const next = options.mode === "endless" ? t`tower ${stage}` : stageName(stage);
  const first = state.standings.findIndex((other, seat) => seat !== run.seat && other.stage >= stage);
  const isUnseen = first < 0;

  if (isUnseen && state.rankedSeat !== null && state.rankedSeat !== run.seat) {
    const name = isolate(nameOf(seats[state.rankedSeat]));
    return (
      <>
        <p>{t`${name} has not reached ${next}. Wait here, and their run can still count.`}</p>
        <ConfirmButton
          key="overtake"
          class="button wide"
          label={t`On to ${next}`}
          question={t`Go ahead of ${name}?`}
          warning={t`Their run will count for the leaderboard only if they end it before this stage.`}
          verb={t`Go first`}
          onConfirm={() => run.start()}
        />
      </>
    );
  }
  if (!isUnseen && !run.unranked.value) {
    const name = isolate(nameOf(seats[first]));
    return (
      <>
        <p>{t`${name} reached ${next} first. If you go on, your run counts only at this table.`}</p>
        <ConfirmButton
          key="end"
          label={t`End here, ranked`}
          question={t`End the run?`}
          warning={t`Your score so far goes to the leaderboard, and is your score at this table.`}
          verb={t`End the run`}
          onConfirm={() => run.quit()}
        />
        {/* The key makes it a new button, with a new guard, and not the last one renamed. */}
        <Choice key="unranked" onClick={() => run.start()}>{t`Go on, unranked`}</Choice>
      </>
    );
  }
  return (
    <Choice main onClick={() => run.start()}>
      {t`On to ${next}`}
    </Choice>
  );
}
