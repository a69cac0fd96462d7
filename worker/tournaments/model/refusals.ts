import { refuse } from "#lib/result.ts";

export const NO_TOURNAMENT = refuse("not-found", "tournament.no-tournament");
export const NOT_ORGANISER = refuse("not-allowed", "tournament.organiser-only");
export const STARTED = refuse("started", "tournament.started");
export const FINISHED = refuse("finished", "tournament.finished");
export const WAS_REMOVED = refuse("not-allowed", "tournament.you-were-removed");
