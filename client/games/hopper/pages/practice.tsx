import { useRoute } from "preact-iso/router";
import { DEFAULTS } from "#games/hopper/state.ts";
import { t } from "#i18n/macro.ts";
import { Page } from "../../../player/page.tsx";
import { versions } from "../rules.ts";
import { stageReached } from "../settings.ts";
import { stageName } from "../text.ts";
import { LocalRun } from "./local-run.tsx";

const [rules] = versions;
const PATH = "/play/hopper/practice";

function Stages() {
  return (
    <Page title={t`Practise a stage`} alwaysOpen>
      <div>
        <h1>{t`Practise a stage`}</h1>
        <p class="soft">{t`Start from any stage that you have reached on this device. Practice is unranked.`}</p>
      </div>
      <div class="stack">
        {rules.stages.map((_, i) => {
          const [stage, name] = [i + 1, stageName(i + 1)];
          return stage <= stageReached.value ? (
            <a key={stage} class="button" href={`${PATH}?stage=${stage}`}>{t`Stage ${stage}, ${name}`}</a>
          ) : (
            <button
              key={stage}
              type="button"
              class="button"
              disabled
            >{t`Stage ${stage}, not yet reached`}</button>
          );
        })}
      </div>
    </Page>
  );
}

export default function Practice() {
  const stage = Number(useRoute().query.stage);
  if (!rules.stages[stage - 1] || stage > stageReached.value) return <Stages />;
  return (
    <LocalRun
      key={stage}
      caption={t`Hopper · practice`}
      back={{ href: PATH, label: t`Choose a stage` }}
      rules={rules}
      options={{ ...DEFAULTS, mode: "practice", stage }}
      verdict={() => t`Practice is over`}
    />
  );
}
