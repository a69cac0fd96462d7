import { Check, CirclePlay, Eye } from "lucide-preact";
import type { TournamentView } from "#api";
import { formatNumber, listNames } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { me } from "../../player/me.ts";
import { PlayerName } from "../../player/player-name.tsx";
import { findPlayer, nameIn } from "./text.ts";

export type Match = TournamentView["rounds"][number]["matches"][number];

interface Props {
  cup: TournamentView;
  match: Match;
}

function describeDecision({ decided, winner }: Match): string | undefined {
  if (decided === "play") return winner ? undefined : t`Drawn`;
  const notes = {
    resignation: t`Won by resignation`,
    time: t`Won on time`,
    forfeit: t`Forfeited`,
    settled: t`Settled by the organiser`,
    seed: t`Drawn, so the higher seed`,
  };
  return decided ? notes[decided] : undefined;
}

/** To a game under way, or to the replay of one that is over. */
export function GameLink({
  tableId,
  isOver,
  players,
}: {
  tableId: string;
  isOver: boolean;
  players: string;
}) {
  return (
    <a
      class="button quiet icon"
      href={isOver ? `/t/${tableId}/replay` : `/t/${tableId}`}
      aria-label={isOver ? t`Replay: ${players}` : t`Watch: ${players}`}
    >
      {isOver ? <CirclePlay /> : <Eye />}
    </a>
  );
}

function Side({ cup, match, id }: Props & { id: string | undefined }) {
  if (id === undefined) return <p class="soft">{t`To be decided`}</p>;
  const score = match.decided === "play" ? match.scores?.[match.players.indexOf(id)] : undefined;
  return (
    <p data-won={match.winner === null ? undefined : match.winner === id}>
      <PlayerName player={findPlayer(cup, id)} among={cup.players} />
      {match.winner === id && <Check role="img" aria-label={t`won`} aria-hidden={false} />}
      {typeof score === "number" && <span class="match-score">{formatNumber(score)}</span>}
    </p>
  );
}

export function MatchCard({ cup, match }: Props) {
  const { players, tableId, decided, drawn = [] } = match;
  const [note, names] = [describeDecision(match), listNames(players.map((id) => nameIn(cup, id)))];
  return (
    <div class="match-card" data-own={players.includes(me.value?.id ?? "")}>
      <div>
        <Side cup={cup} match={match} id={players[0]} />
        <Side cup={cup} match={match} id={players[1]} />
        {note && <small class="soft">{note}</small>}
      </div>
      {drawn.map((id) => (
        <GameLink key={id} tableId={id} isOver players={t`${names}, drawn`} />
      ))}
      {tableId && <GameLink tableId={tableId} isOver={decided !== null} players={names} />}
    </div>
  );
}

export const ByeCard = ({ cup, id }: { cup: TournamentView; id: string }) => (
  <div class="match-card" data-bye data-own={id === me.value?.id}>
    <div>
      <p>
        <PlayerName player={findPlayer(cup, id)} among={cup.players} />
        <small class="soft match-score">{t`Bye`}</small>
      </p>
    </div>
  </div>
);
