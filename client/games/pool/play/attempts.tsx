// What stands in for the scoreboard in an attempt.

import "../refusals.ts";
import { useEffect, useState } from "preact/hooks";
import { SPEED_BOARD } from "#games/pool/descriptor.ts";
import type { Break, Daily, Speed } from "#games/pool/state.ts";
import { ordinal, span, stopwatch } from "#i18n/format.ts";
import { explain } from "#i18n/i18n.ts";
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

/** Someone who begins this near the end of the day is warned. */
const LAST_MINUTES = 15 * 60_000;

function dayNote({ over, dayEndsAt, unrankedReason, balls, left }: Daily, now: number): string {
  if (balls.length - 1 < left) return t`The balls are hidden until the day is over.`;
  const reason = unrankedReason ?? (!over && now >= dayEndsAt ? "pool.unranked.day-over" : null);
  const [why, time] = [reason && explain({ reason }), span(dayEndsAt - now)];
  if (why) return t`Unranked. ${why}`;
  if (over) return now < dayEndsAt ? t`The replay and the next challenge open in ${time}.` : "";
  return dayEndsAt - now < LAST_MINUTES
    ? t`Finish within ${time} for it to count.`
    : t`An in-off costs a shot.`;
}

export const DailyFigures = ({ view, source }: { view: Daily; source: Source }) => (
  <>
    <Figures
      figures={[
        [t`Par`, view.par],
        [t`Shots`, view.shots],
        [t`On the table`, view.left],
      ]}
    />
    <p class="pool-note soft">{dayNote(view, source.now())}</p>
  </>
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
