// What a tournament's tables have yet to be told. There is no queue: it follows from the state.
import type { Instant } from "#games/contract/game.ts";
import type { MatchStop, MatchTerms } from "../../table/model/context.ts";
import { type Fixture, fixturesOf } from "./progress.ts";
import { currentRound, isOver, roundEnds, type State, seatsIn } from "./state.ts";

export interface Errand extends Fixture {
  terms: MatchTerms;
  stop: MatchStop | undefined;
  /** Whether the table is to be made, if it is not there. */
  creates: boolean;
}

function stopFor({ match, number, game }: Fixture, isTimeUp: boolean): MatchStop | undefined {
  if (game.over) return undefined;
  if (match.result)
    return { forfeit: seatsIn(match, number).findIndex((seed) => seed !== match.result?.winner) };
  return isTimeUp ? "time" : undefined;
}

/** The latest round's first, since people are waiting for those. */
export function errandsOf(state: State, now: Instant): Errand[] {
  const { cancelled, settings, rounds } = state;
  const ends = roundEnds(state);
  const isSecret = rounds.map((round) => settings.format === "series" && !cancelled && !isOver(round));
  return fixturesOf(state)
    .flatMap((fixture): Errand[] => {
      const { told, over } = fixture.game;
      const endsAt = cancelled ? null : (ends[fixture.round] ?? null);
      const terms = { endsAt, sealed: isSecret[fixture.round] ?? false };
      const stop = stopFor(fixture, endsAt !== null && endsAt <= now);
      const isNews = told?.sealed !== terms.sealed || (!over && told.endsAt !== endsAt);
      const creates = !told && !over && !stop && !cancelled;
      return over !== "gone" && (stop || isNews) ? [{ ...fixture, terms, stop, creates }] : [];
    })
    .sort((a, b) => b.round - a.round);
}

/** When the clock alone next gives it something to do: its start, or the end of the round. */
export function nextDeadline(state: State): Instant | null {
  if (state.finishedAt !== null) return null;
  return state.startsAt ?? state.rounds[currentRound(state)]?.endsAt ?? null;
}

export const owesWork = (state: State, now: Instant): boolean =>
  state.unlistedAt !== null ||
  state.unchecked.length > 0 ||
  (nextDeadline(state) ?? Number.POSITIVE_INFINITY) <= now ||
  errandsOf(state, now).length > 0;
