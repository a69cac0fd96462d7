import type { TournamentView } from "#api";
import { t } from "#i18n/macro.ts";
import { ByeCard, MatchCard } from "./match-card.tsx";
import { RoundChoice, useRound } from "./round-choice.tsx";
import { roundName } from "./text.ts";

/** A wide screen always shows at least the last so many rounds. */
const ALWAYS_SHOWN = 4;

/** A round from top to bottom. Its byes come in the order of the slots that have no match. */
function slotsOf({ matches, byes }: TournamentView["rounds"][number]) {
  const resting = byes.values();
  return Array.from({ length: matches.length + byes.length }, (_, slot) => ({
    slot,
    holds: matches.find((match) => match.slot === slot) ?? resting.next().value ?? "",
  }));
}

/** A phone shows one round at a time. A wide screen shows that round and all that follow it, joined by lines. */
export function Bracket({ cup }: { cup: TournamentView }) {
  const [shown, choose] = useRound(cup);
  const latestFirst = Math.max(0, cup.rounds.length - ALWAYS_SHOWN);
  const first = Math.min(shown, latestFirst);
  return (
    <section class="bracket stack" aria-label={t`Bracket`} data-crowded={first < latestFirst}>
      <RoundChoice class="one-round" cup={cup} round={shown} choose={choose} />
      {latestFirst > 0 && (
        <RoundChoice class="first-round" cup={cup} round={first} last={latestFirst} choose={choose} />
      )}
      <div class="bracket-rounds">
        {cup.rounds.map(
          (round, i) =>
            i >= first && (
              <div key={roundName(cup, i)} class="bracket-round" data-shown={i === shown}>
                <h2>{roundName(cup, i)}</h2>
                <ol class="bracket-slots">
                  {slotsOf(round).map(({ slot, holds }) => (
                    <li key={slot}>
                      {typeof holds === "string" ? (
                        <ByeCard cup={cup} id={holds} />
                      ) : (
                        <MatchCard cup={cup} match={holds} />
                      )}
                    </li>
                  ))}
                </ol>
              </div>
            ),
        )}
      </div>
    </section>
  );
}
