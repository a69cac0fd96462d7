import { useState } from "preact/hooks";
import { say } from "#i18n/i18n.ts";
import { plural, t } from "#i18n/macro.ts";
import { Confirm } from "../../../ui/sheet.tsx";
import { showsOptions } from "../settings.ts";
import type { LiveRun } from "./live-run.ts";
import { Choice, Panel } from "./panel.tsx";

export default function Paused({ run }: { run: LiveRun }) {
  const why = run.unranked.value && say(run.unranked.value);
  const seconds = run.spareSeconds.value;
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Panel label={t`Paused`}>
        <h2>{t`Paused`}</h2>
        <p role="timer">
          {why
            ? t`Unranked. ${why} You can still play on.`
            : plural(seconds, { one: "Ranked for # more second.", other: "Ranked for # more seconds." })}
        </p>
        <Choice main onClick={() => run.resume()}>
          {t`Play on`} <kbd translate={false}>N</kbd>
        </Choice>
        <Choice
          onClick={() => {
            showsOptions.value = true;
          }}
        >
          {t`Options`}
        </Choice>
        <Choice onClick={() => setAsking(true)}>
          {t`Quit`} <kbd translate={false}>Y</kbd>
        </Choice>
      </Panel>
      {asking && (
        <Confirm
          title={t`End the run?`}
          verb={t`End the run`}
          onConfirm={() => run.quit()}
          onClose={() => setAsking(false)}
        >
          {t`Your score will stand as it is.`}
        </Confirm>
      )}
    </>
  );
}
