// What stands in for the scoreboard in the speed and break attempts.

import { useEffect, useState } from "preact/hooks";
import { SPEED_BOARD } from "#games/pool/descriptor.ts";
import type { Break, Speed } from "#games/pool/state.ts";
import { ordinal, stopwatch } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { api } from "../../../net/api.ts";
import { useLoad } from "../../../net/use-load.ts";
import type { Source } from "./source.ts";

/** Ranks are exact this far down. */
const PLACES = 100;

const Figures = ({ figures }: { figures: [name: string, value: string | number][] }) => (
  <dl class="pool-figures">
    {figures.map(([name, value]) => (
      <div key={name}>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);

/** The best is the one that is posted, which a break in progress is not until it ends. */
export const BreakFigures = ({ view: { current, best, balls } }: { view: Break }) => (
  <Figures
    figures={[
      [t({ message: "Best", context: "highest break" }), best],
      [t({ message: "Break", context: "run of pots" }), current],
      [t`On the table`, balls.length - 1],
    ]}
  />
);

async function bestTimes(cursor?: string, times: number[] = []): Promise<number[]> {
  const page = await api("GET /leaderboards/:id", { param: { id: SPEED_BOARD }, query: { cursor } });
  const all = [...times, ...page.entries.map(({ value }) => value)];
  return page.cursor && all.length < PLACES ? bestTimes(page.cursor, all) : all;
}

export function SpeedFigures({ view, source }: { view: Speed; source: Source }) {
  const { value: times } = useLoad("", () => bestTimes());
  const [, tick] = useState(0);
  // The clock starts as the first shot does, while the table still shows what came before it.
  const { startedAt } = source.view.value as Speed;
  const running = startedAt !== null && !view.over;
  useEffect(() => {
    const timer = running ? setInterval(() => tick((count) => count + 1), 100) : undefined;
    return () => clearInterval(timer);
  }, [running]);

  const elapsed = view.time ?? (startedAt === null ? 0 : (running ? source.now() : view.restsAt) - startedAt);
  const ahead = times?.filter((time) => time < elapsed).length ?? 0;
  const toBeat = times?.[ahead];
  const placed = times && (!view.over || view.time !== null);
  return (
    <Figures
      figures={[
        [
          t({ message: "Place", context: "rank" }),
          !placed ? "–" : ahead < PLACES ? ordinal(ahead + 1) : `${PLACES}+`,
        ],
        [t`Time`, view.timeUp ? t`Time up` : stopwatch(Math.max(0, elapsed))],
        [t`To beat`, toBeat === undefined || view.over ? "–" : stopwatch(toBeat)],
      ]}
    />
  );
}
