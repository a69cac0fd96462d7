// A league or a series: who is ahead, beside one round's games.
import type { TournamentView } from "#api";
import { formatNumber } from "#i18n/format.ts";
import { plural, t } from "#i18n/macro.ts";
import { me } from "../../player/me.ts";
import { PlayerName } from "../../player/player-name.tsx";
import { Section } from "../../ui/section.tsx";
import { RankedRow } from "../leaderboards/ranked-row.tsx";
import { ByeCard, GameLink, type Match, MatchCard } from "./match-card.tsx";
import { RoundChoice, useRound } from "./round-choice.tsx";
import { findPlayer, nameIn } from "./text.ts";

function describeRecord(
  cup: TournamentView,
  { player, played, won, drawn }: TournamentView["standings"][number],
): string {
  const lost = played - won - drawn;
  if (cup.players.find(({ id }) => id === player.id)?.out) return t`withdrawn`;
  return cup.format === "league" ? t`${won} won, ${drawn} drawn, ${lost} lost` : t`${played} played`;
}

function describeAttempt({ decided, scores, points }: Match): string {
  const score = scores?.[0];
  if (typeof score === "number") return formatNumber(score);
  if (!decided) return t`Yet to finish`;
  return points === undefined && decided !== "forfeit" ? t`Played` : t`Did not play`;
}

function Attempt({ cup, match }: { cup: TournamentView; match: Match }) {
  const {
    players: [id],
    points,
    tableId,
    scores,
  } = match;
  return (
    <div class="match-card" data-own={id === me.value?.id}>
      <div>
        <p>
          <PlayerName player={findPlayer(cup, id)} among={cup.players} />
          <span class={scores ? "match-score" : "match-score soft"}>{describeAttempt(match)}</span>
        </p>
        {points !== undefined && points > 0 && (
          <small class="soft">{plural(points, { one: "Earns # point", other: "Earns # points" })}</small>
        )}
      </div>
      {tableId && scores && points !== undefined && (
        <GameLink tableId={tableId} isOver players={nameIn(cup, id)} />
      )}
    </div>
  );
}

const bestFirst = (a: Match, b: Match) => (b.scores?.[0] ?? -1) - (a.scores?.[0] ?? -1);

function RoundGames({ cup }: { cup: TournamentView }) {
  const [shown, choose] = useRound(cup);
  const { matches = [], byes = [] } = cup.rounds[shown] ?? {};
  const isSeries = cup.format === "series";
  const isSecret = isSeries && shown === cup.round && !matches.some(({ scores }) => scores);
  const Card = isSeries ? Attempt : MatchCard;
  return (
    <section class="stack" aria-label={t`Rounds`}>
      <RoundChoice cup={cup} round={shown} choose={choose} />
      {matches.length === 0 && <p class="soft">{t`This round has not begun.`}</p>}
      <ol class="round-games">
        {(isSeries ? matches.toSorted(bestFirst) : matches).map((match) => (
          <li key={match.slot}>
            <Card cup={cup} match={match} />
          </li>
        ))}
        {byes.map((id) => (
          <li key={id}>
            <ByeCard cup={cup} id={id} />
          </li>
        ))}
      </ol>
      {isSecret && <p class="soft">{t`Scores are secret until you have played, or the round is over.`}</p>}
    </section>
  );
}

export const Standings = ({ cup }: { cup: TournamentView }) => (
  <div class="tournament-columns">
    <Section bare title={t`Standings`}>
      <ol class="leaderboard-entries card">
        {cup.standings.map((standing) => (
          <RankedRow
            key={standing.player.id}
            rank={standing.rank}
            earned={standing.points > 0}
            player={standing.player}
            among={cup.players}
            value={formatNumber(standing.points)}
            detail={describeRecord(cup, standing)}
          />
        ))}
      </ol>
    </Section>
    <RoundGames cup={cup} />
  </div>
);
