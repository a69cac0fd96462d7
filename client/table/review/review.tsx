import "./review.css";
import { ChartNoAxesColumn, ChevronLeft, ChevronRight, Flag, Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "#i18n/macro.ts";
import { useGameKeys } from "../../ui/input/keys.ts";
import { Sheet } from "../../ui/sheet.tsx";
import { Empty, Failed } from "../../ui/states.tsx";
import { Chart, type Contender, Legend } from "./chart.tsx";
import { type Judged, momentsOf } from "./moments.ts";

interface Props {
  /** How many moves there are to judge. */
  count: number;
  /** The first so many of them. */
  judged: Judged[];
  failed: boolean;
  /** By seat. With fewer than two, no chances are drawn. */
  players: Contender[];
  /** The seats among whose moves the key moments are found. */
  seats: number[];
  /** The move on show, from 0. */
  at: number;
  onSeek(at: number): void;
  /** Such as "shot", "Previous shot" and "Next shot". */
  labels: { slider: string; previous: string; next: string };
  /** What the move was. */
  title: string;
  /** What the coach makes of it, once that is known. */
  advice: string | undefined;
  /** An icon button of the game's own. */
  tool?: ComponentChildren;
  /** Figures for the whole game, which open in a sheet. */
  summary?: ComponentChildren;
  /** Lets the move be played afresh. It is mounted, in place of all else, by "Try it". */
  trial?: ComponentChildren;
  /** The game at that move. It fills a size container named `stage`. */
  children: ComponentChildren;
}

function Moments({ moments, at, onSeek }: { moments: number[] } & Pick<Props, "at" | "onSeek">) {
  if (moments.length === 0) return <p class="soft">{t`No mistakes to show.`}</p>;
  return (
    <fieldset aria-label={t`Key moments`}>
      {moments
        .toSorted((a, b) => a - b)
        .map((move) => (
          <button
            key={move}
            type="button"
            class="button"
            aria-pressed={move === at}
            onClick={() => onSeek(move)}
          >
            <Flag /> {move + 1}
          </button>
        ))}
    </fieldset>
  );
}

function Summary({ children }: { children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button icon" aria-label={t`Summary`} onClick={() => setOpen(true)}>
        <ChartNoAxesColumn />
      </button>
      {isOpen && (
        <Sheet title={t`Summary`} onClose={() => setOpen(false)}>
          {children}
        </Sheet>
      )}
    </>
  );
}

function Panel({ onTry, ...props }: Props & { onTry(): void }) {
  const { count, judged, players, seats, at, labels, title, advice, tool, summary, trial } = props;
  const [done, isComplete] = [judged.length, judged.length >= count];
  const moments = isComplete ? momentsOf(judged, seats) : [];
  const contenders = players.length > 1 ? players : [];
  const seek = (to: number) => props.onSeek(Math.max(0, Math.min(count - 1, to)));
  useGameKeys((event) => {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    seek(at + direction);
  });
  return (
    <section class="review-panel" aria-label={t`The coach`} aria-busy={!isComplete}>
      {contenders.length > 0 && <Legend players={contenders} chances={judged[at]?.chances ?? undefined} />}
      <div class="review-row">
        <button type="button" class="button icon" aria-label={labels.previous} onClick={() => seek(at - 1)}>
          <ChevronLeft />
        </button>
        <Chart {...{ count, judged, moments, at }} players={contenders} label={labels.slider} onSeek={seek} />
        <button type="button" class="button icon" aria-label={labels.next} onClick={() => seek(at + 1)}>
          <ChevronRight />
        </button>
      </div>
      <p class="review-verdict" aria-live="polite" data-judged={advice !== undefined}>
        <strong>{title}</strong> {advice ?? t`The coach is thinking.`}
      </p>
      <div class="review-row">
        {isComplete ? (
          <Moments moments={moments} at={at} onSeek={seek} />
        ) : (
          <p class="soft">{t`Reviewed ${done} of ${count}`}</p>
        )}
        {summary && <Summary>{summary}</Summary>}
        {tool}
        <button type="button" class="button primary" disabled={!trial} onClick={onTry}>
          {t`Try it`}
        </button>
      </div>
    </section>
  );
}

/** Any game's review. When the last verdict is in, it turns to the worst moment, unless the viewer has gone elsewhere. */
export function Review(props: Props) {
  const { count, judged, failed, seats, onSeek, trial, children } = props;
  const [isTrying, setTrying] = useState(false);
  const hasChosen = useRef(false);
  const isComplete = judged.length >= count;
  useLayoutEffect(() => {
    const [worst] = isComplete && !hasChosen.current ? momentsOf(judged, seats) : [];
    if (worst !== undefined) onSeek(worst);
  }, [isComplete]);

  function choose(at: number): void {
    hasChosen.current = true;
    onSeek(at);
  }
  function tryIt(): void {
    hasChosen.current = true;
    setTrying(true);
  }

  if (count === 0) return <Empty>{t`This game ended before anyone had played.`}</Empty>;
  if (failed) return <Failed message={t`The coach did not load.`} retry={() => location.reload()} />;
  if (isTrying)
    return (
      <div key="trial" class="review-trial">
        <div class="review-game">{trial}</div>
        <button type="button" class="button" onClick={() => setTrying(false)}>
          <Undo2 /> {t`Back to the review`}
        </button>
      </div>
    );
  return (
    <div key="review" class="review">
      <div class="review-game">{children}</div>
      <Panel {...props} onSeek={choose} onTry={tryIt} />
    </div>
  );
}
