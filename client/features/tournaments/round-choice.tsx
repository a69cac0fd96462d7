import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import type { TournamentView } from "#api";
import { t } from "#i18n/macro.ts";
import { roundName } from "./text.ts";

/** The round that is shown. It follows the tournament until the viewer chooses another. */
export function useRound({
  round,
  rounds,
}: TournamentView): [round: number, choose: (round: number) => void] {
  const [chosen, choose] = useState<number>();
  const lastPlayed = rounds.findLastIndex(({ matches }) =>
    matches.some(({ tableId, decided }) => tableId || decided),
  );
  return [chosen ?? round ?? Math.max(0, lastPlayed), choose];
}

interface Props {
  cup: TournamentView;
  round: number;
  /** The latest round that can be chosen. */
  last?: number;
  class?: string;
  choose(round: number): void;
}

export const RoundChoice = ({
  cup,
  round,
  last = cup.rounds.length - 1,
  class: look = "",
  choose,
}: Props) => (
  <div class={`round-choice ${look}`}>
    <button
      type="button"
      class="button icon"
      aria-label={t`Earlier round`}
      disabled={round === 0}
      onClick={() => choose(round - 1)}
    >
      <ChevronLeft />
    </button>
    <h2 aria-live="polite">{roundName(cup, round)}</h2>
    <button
      type="button"
      class="button icon"
      aria-label={t`Later round`}
      disabled={round === last}
      onClick={() => choose(round + 1)}
    >
      <ChevronRight />
    </button>
  </div>
);
