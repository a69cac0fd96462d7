// Everything that leaves a tournament is made here.
import { english } from "#messages/english.ts";
import type { Player } from "../../players/schemas.ts";
import type { TournamentListing } from "../listing.ts";
import type { TournamentView } from "../schemas.ts";
import type { Seed } from "./pairing.ts";
import { scoreIn, seriesPoints, standingsOf, winnerOf } from "./standings.ts";
import {
  currentRound,
  idsIn,
  isInsider,
  isOver,
  type Match,
  peopleIn,
  playersOf,
  type Round,
  roundEnds,
  type State,
  seedOf,
  statusOf,
} from "./state.ts";

/** All that makes one view differ from another, so that a view can be made once for many sockets. */
export interface Standpoint {
  /** The install's origin. */
  site: string;
  /** Only they are led to its club, and to the next tournament, whose link would admit a stranger to a closed site. */
  isInsider: boolean;
  /** Whether they have made their attempt in a series' present round. */
  hasPlayed: boolean;
}

export function standpointOf(state: State, playerId: string | null, site: string): Standpoint {
  const own = state.rounds[currentRound(state)]?.matches[seedOf(state, playerId)];
  const hasPlayed = state.settings.format === "series" && own !== undefined && scoreIn(own) !== null;
  return { site, isInsider: isInsider(state, playerId), hasPlayed };
}

/** Someone who has deleted themselves keeps their place in the results, under an id that is nobody's. */
function playerAt({ entrants }: State, seed: Seed): Player {
  const { id, name = "" } = entrants[seed] ?? {};
  return id ? { id, name } : { id: `former-${seed}`, name: english("game.former-player") };
}

type MatchView = TournamentView["rounds"][number]["matches"][number];

function viewMatch(state: State, match: Match, slot: number): MatchView {
  const { result, games } = match;
  const tableIds = games.map(({ tableId, told, over }) => (told && over !== "gone" && tableId) || null);
  const earlier = tableIds.slice(0, -1).filter((id) => id !== null);
  return {
    slot,
    players: playersOf(match).map((seed) => playerAt(state, seed).id),
    tableId: tableIds.at(-1) ?? null,
    winner: result && result.winner !== null ? playerAt(state, result.winner).id : null,
    decided: result && result.by !== "bye" ? result.by : null,
    ...(earlier.length > 0 && { drawn: earlier }),
  };
}

function viewMatches(state: State, round: Round, { hasPlayed }: Standpoint): MatchView[] {
  const isSeries = state.settings.format === "series";
  const points = isSeries && isOver(round) ? seriesPoints(round) : [];
  const showsScores = !isSeries || isOver(round) || hasPlayed || state.cancelled;
  return round.matches.flatMap((match, slot) => {
    if (match.result?.by === "bye") return [];
    const view = viewMatch(state, match, slot);
    const [scores, earned] = [showsScores && match.result?.scores, points[slot]];
    const winner = earned === round.matches.length ? (view.players[0] ?? null) : view.winner;
    return { ...view, winner, ...(scores && { scores }), ...(earned !== undefined && { points: earned }) };
  });
}

export function viewTournament(state: State, standpoint: Standpoint): TournamentView {
  const { id, settings, organiser, startsAt, finishedAt, cancelled, revision } = state;
  const { rounds: count, club, ...chosen } = settings;
  const [ends, winner, round] = [roundEnds(state), winnerOf(state), currentRound(state)];
  const names = new Map(peopleIn(state).map((person) => [person.id, person.name]));
  return {
    id,
    url: new URL(`/tournaments/${id}`, standpoint.site).href,
    ...chosen,
    membersOnly: club !== null,
    club: standpoint.isInsider ? club : null,
    status: statusOf(state),
    cancelled,
    revision,
    now: Date.now(),
    organiser: organiser?.id ? { id: organiser.id, name: organiser.name } : null,
    startsAt,
    finishedAt,
    roundCount: state.rounds.length || count,
    round: finishedAt === null && round >= 0 ? round : null,
    players: state.entrants.map(({ out }, seed) => ({ ...playerAt(state, seed), ...(out && { out }) })),
    rounds: state.rounds.map((one, i) => ({
      endsAt: ends[i] ?? 0,
      matches: viewMatches(state, one, standpoint),
      byes: one.matches
        .flatMap((match) => (match.result?.by === "bye" ? playersOf(match) : []))
        .map((seed) => playerAt(state, seed).id),
    })),
    standings: standingsOf(state).map(({ seed, ...standing }) => ({
      ...standing,
      player: playerAt(state, seed),
    })),
    winner: winner === null ? null : playerAt(state, winner),
    log: state.log.map((ruling) =>
      ruling.playerId === undefined
        ? ruling
        : {
            ...ruling,
            name: (ruling.playerId && names.get(ruling.playerId)) || english("game.former-player"),
          },
    ),
    next: standpoint.isInsider ? state.next : null,
  };
}

/** What D1 is to hold of it. */
export function listingOf(state: State): TournamentListing {
  const { id, settings, entrants, organiser, startsAt, finishedAt, cancelled } = state;
  const { name, game, format, club } = settings;
  const round = finishedAt === null ? currentRound(state) : -1;
  const present = new Set([organiser, ...entrants].flatMap((person) => (!person?.out && person?.id) || []));
  return {
    id,
    clubId: club,
    winnerId: entrants[winnerOf(state) ?? -1]?.id ?? null,
    finishedAt: finishedAt ?? 0,
    summary: {
      name,
      game,
      format,
      status: statusOf(state),
      cancelled,
      players: entrants.length,
      startsAt,
      round: round < 0 ? null : round,
      roundCount: state.rounds.length || settings.rounds,
    },
    present: [...present],
    gone: idsIn(state).filter((playerId) => !present.has(playerId)),
  };
}

/** What a player's export holds of it: their own part, and nobody else's results. */
export function exportFor(state: State, playerId: string) {
  const seed = seedOf(state, playerId);
  return {
    id: state.id,
    ...state.settings,
    organiser: state.organiser?.id === playerId,
    entry: [...state.entrants, ...state.barred].find(({ id }) => id === playerId) ?? null,
    standing: standingsOf(state).find((standing) => standing.seed === seed) ?? null,
    matches: state.rounds.flatMap(({ matches }, round) =>
      matches.flatMap((match, slot) =>
        match.players.includes(seed)
          ? { round, ...viewMatch(state, match, slot), scores: match.result?.scores }
          : [],
      ),
    ),
    log: state.log.filter((ruling) => ruling.playerId === playerId),
  };
}
