import { Crown, RotateCcw } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import type { TournamentView } from "#api";
import { isolate, ordinal } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { api } from "../../net/api.ts";
import { useAction } from "../../net/use-action.ts";
import { me } from "../../player/me.ts";
import { useGuard } from "../../ui/input/guard.ts";
import { nameIn } from "./text.ts";

function Again({ cup, hasPlayed }: { cup: TournamentView; hasPlayed: boolean }) {
  const { busy, run } = useAction();
  const { route } = useLocation();
  const guard = useGuard();
  async function again(): Promise<void> {
    route(
      `/tournaments/${(await api("POST /tournaments/:id/again", { param: { id: cup.id }, json: {} })).id}`,
    );
  }
  if (cup.next)
    return (
      <a class="button primary" href={`/tournaments/${cup.next}`}>
        {hasPlayed ? t`Play in the next one` : t`Go to the next one`}
      </a>
    );
  return (
    <button type="button" class="button primary" disabled={busy} {...guard} onClick={() => run(again)}>
      <RotateCcw /> {t`Run it again`}
    </button>
  );
}

/** How a finished tournament ended. */
export function Outcome({ cup }: { cup: TournamentView }) {
  const { winner, cancelled, organiser, standings, players } = cup;
  const playerId = me.value?.id ?? "";
  const hasPlayed = players.some(({ id, out }) => id === playerId && out !== "removed");
  const rank = standings.find(({ player }) => player.id === playerId)?.rank;
  const [name, place] = [isolate(nameIn(cup, winner?.id)), ordinal(rank ?? 0)];
  const noWinner = cancelled ? t`It was cancelled` : t`It ended with no winner`;
  return (
    <section class="card tournament-outcome" aria-label={t`Result`} data-crowned={winner !== null}>
      {winner && <Crown />}
      <h2>{winner ? (winner.id === playerId ? t`You win` : t`${name} wins`) : noWinner}</h2>
      {winner && rank !== undefined && rank > 1 && <p>{t`You came ${place}.`}</p>}
      {(hasPlayed || organiser?.id === playerId) && <Again cup={cup} hasPlayed={hasPlayed} />}
    </section>
  );
}
