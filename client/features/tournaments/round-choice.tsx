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

export const RoundChoice = ({
  cup,
  round,
  choose,
}: {
  cup: TournamentView;
  round: number;
  choose(round: number): void;
}) => (
  <div class="round-choice">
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
      disabled={round === cup.rounds.length - 1}
      onClick={() => choose(round + 1)}
    >
      <ChevronRight />
    </button>
  </div>
);
