import type { TournamentView } from "#api";
import { isolate, ordinal, span } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { HOUR } from "#lib/time.ts";
import { serverNow } from "../../net/clock.ts";
import { me } from "../../player/me.ts";
import { useGuard } from "../../ui/input/guard.ts";
import { NoticeOffer } from "./entry.tsx";
import { describeTimeRule, nameIn, roundName } from "./text.ts";

/** The first of the player's matches that is still to be decided, as long as it is not for a later round of a league. */
function findNext({ rounds, round: present, format, players: entrants }: TournamentView, playerId: string) {
  // Someone who has left stays in the bracket until their opponent is known.
  if (entrants.some(({ id, out }) => id === playerId && out)) return;
  for (const [round, { matches, endsAt }] of rounds.entries()) {
    const match = matches.find(({ players, decided }) => !decided && players.includes(playerId));
    if (match && (format === "knockout" || round === present)) return { ...match, round, endsAt };
  }
}

function describeWait(cup: TournamentView, playerId: string): string {
  const { out } = cup.players.find(({ id }) => id === playerId) ?? {};
  const present = cup.rounds[cup.round ?? -1];
  if (out)
    return out === "removed"
      ? t`The organiser removed you from this tournament.`
      : t`You have left this tournament.`;
  if (cup.format === "knockout") {
    const place = ordinal(cup.standings.find(({ player }) => player.id === playerId)?.rank ?? 0);
    return t`You are out, and stand ${place} for now.`;
  }
  if (present?.byes.includes(playerId)) return t`You have no match in this round.`;
  return t`You have played this round. It ends when everyone has, or when its time is up.`;
}

/** A match that begins ahead of its round has no fixed end yet. */
function describeTime(cup: TournamentView, { round, endsAt }: { round: number; endsAt: number }): string {
  const isUnderWay = round === cup.round;
  const time = span(isUnderWay ? endsAt - serverNow() : cup.roundHours * HOUR);
  if (!isUnderWay) return t`You can play now, and have ${time} from when the round before is over.`;
  return endsAt > serverNow() ? t`${time} left.` : t`Time is up.`;
}

/** What an entrant is to do now. */
export function YourMatch({ cup }: { cup: TournamentView }) {
  const playerId = me.value?.id ?? "";
  const next = findNext(cup, playerId);
  const guard = useGuard(next?.tableId ?? "");
  if (!cup.players.some(({ id }) => id === playerId)) return null;
  const isSeries = cup.format === "series";
  const title = isSeries ? t`Your attempt` : t`Your match`;
  const opponent = next?.players.find((id) => id !== playerId);
  const name = isolate(nameIn(cup, opponent));
  const isWaiting = next && !isSeries && !opponent;
  const isOut =
    !next && (cup.format === "knockout" || cup.players.some(({ id, out }) => id === playerId && out));
  return (
    <section class="card stack your-match" aria-label={title} data-calling={Boolean(next?.tableId)}>
      <h2>{title}</h2>
      {!next && <p>{describeWait(cup, playerId)}</p>}
      {next && (
        <p>
          <strong>
            {[roundName(cup, next.round), ...(opponent ? [t`against ${name}`] : [])].join(" · ")}
          </strong>
          <br />
          {isWaiting ? (
            t`You are through. Your opponent is still to be decided.`
          ) : (
            <span class="soft">
              {describeTime(cup, next)} {describeTimeRule(cup.format)}
            </span>
          )}
        </p>
      )}
      {next && !isWaiting && !next.tableId && <p role="status">{t`Your table is being set up.`}</p>}
      {!isOut && (
        <div class="row tournament-actions" {...guard}>
          {next?.tableId && <a class="button primary" href={`/t/${next.tableId}`}>{t`Go to your table`}</a>}
          <NoticeOffer />
        </div>
      )}
    </section>
  );
}
