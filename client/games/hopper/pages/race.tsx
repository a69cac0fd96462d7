import type { ComponentChildren } from "preact";
import { useRoute } from "preact-iso/router";
import type { Replay } from "#games/contract/replay.ts";
import { DEFAULTS, type Move, type Options, type Setup, type View } from "#games/hopper/state.ts";
import { formatNumber, isolate } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { api } from "../../../net/api.ts";
import { useLoad } from "../../../net/use-load.ts";
import { Page } from "../../../player/page.tsx";
import { namesInReplay } from "../../../table/replay/names.ts";
import { Failed, Pending } from "../../../ui/states.tsx";
import { versions } from "../rules.ts";
import { LocalRun } from "./local-run.tsx";

const NoRace = ({ children }: { children: ComponentChildren }) => (
  <Page title={t`Race this run`}>
    <h1>{t`Race this run`}</h1>
    {children}
  </Page>
);

/** A recorded run's own stages, with its ghost. */
export default function Race() {
  const { table: id = "", seat: asked = "0" } = useRoute().query;
  const load = useLoad(id, (): Promise<Replay> => api("GET /tables/:id/replay", { param: { id } }));
  if (!load.value)
    return (
      <NoRace>
        <Pending load={load} />
      </NoRace>
    );
  const seat = Number(asked);
  const rules = versions.find(({ game }) => game.id === load.value?.game && game.rules === load.value.rules);
  const replay = load.value as Replay<Options, Setup, Move>;
  const takes = rules?.takesOf(replay.moves, seat) ?? [];
  if (!rules || takes.length === 0)
    return (
      <NoRace>
        <Failed message={t`There is no run of Hopper to race at that link.`} />
      </NoRace>
    );

  const ghost = { name: namesInReplay(replay)[seat] ?? "", takes };
  const [name, target] = [isolate(ghost.name), replay.result?.scores[seat] ?? 0];
  function verdict({ score }: View): string {
    const by = formatNumber(Math.abs(score - target));
    if (score === target) return t`Level with ${name}`;
    return score > target ? t`You beat ${name} by ${by}` : t`${by} behind ${name}`;
  }
  const points = formatNumber(target);
  return (
    <LocalRun
      caption={t`${points} to beat · ${name}`}
      back={{ href: `/t/${id}/replay`, label: t`Back to the replay` }}
      rules={rules}
      options={{ ...DEFAULTS, ...replay.options, daily: false }}
      setup={{ ...replay.setup, dayEndsAt: null }}
      ghost={ghost}
      verdict={verdict}
    />
  );
}
