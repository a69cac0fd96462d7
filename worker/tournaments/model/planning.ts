// Checking a request for a tournament, and the state that it begins with.
import { fixedOptions, formatsOf, SERIES_ROUNDS } from "#games/contract/formats.ts";
import type { Instant } from "#games/contract/game.ts";
import { findListing } from "#games/list.ts";
import { randomSecret } from "#lib/codes.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import { DAY } from "#lib/time.ts";
import type { Player } from "../../players/schemas.ts";
import { readOptions } from "../../table/commands/planning.ts";
import type { TournamentRequest } from "../schemas.ts";
import { type Settings, STATE_FORMAT, type State } from "./state.ts";

const MOST_DAYS_AHEAD = 90;

/** The options of each of its games. One that the format fixes may be left at its default, and is then replaced. */
function readMatchOptions({ game, format, options }: TournamentRequest): Result<unknown> {
  const descriptor = findListing(game)?.descriptor;
  if (!descriptor) return refuse("invalid", "table.no-game");
  const fixed = fixedOptions(descriptor, format);
  if (!fixed) {
    const reason = formatsOf(descriptor).length > 0 ? "tournament.wrong-format" : "tournament.no-formats";
    return refuse("invalid", reason, { game: descriptor.title, format });
  }
  const [given, defaults] = [Object(options), Object(descriptor.defaults)];
  const option = Object.keys(fixed).find(
    (name) => ![undefined, fixed[name], defaults[name]].includes(given[name]),
  );
  if (option) return refuse("invalid", "tournament.fixed-option", { option });
  const read = readOptions(game, { ...given, ...fixed });
  if (!read.ok) return read;
  return descriptor.daily?.isAskedFor(read.value.options)
    ? refuse("invalid", "tournament.fixed-option", { option: "daily" })
    : ok(read.value.options);
}

export function readSettings(request: TournamentRequest, now: Instant): Result<Settings> {
  const { name, game, format, rounds, roundHours, club = null, startsAt } = request;
  const options = readMatchOptions(request);
  if (!options.ok) return options;
  if (rounds !== undefined && format !== "series") return refuse("invalid", "tournament.rounds-follow");
  if (startsAt !== undefined && (startsAt <= now || startsAt > now + MOST_DAYS_AHEAD * DAY))
    return refuse("invalid", "tournament.bad-start", { days: MOST_DAYS_AHEAD });
  const count = format === "series" ? (rounds ?? SERIES_ROUNDS.usual) : null;
  return ok({ name, game, format, options: options.value, rounds: count, roundHours, club });
}

export interface Plan {
  id: string;
  settings: Settings;
  organiser: Player;
  startsAt: Instant | null;
}

export const firstState = ({ id, settings, organiser, startsAt }: Plan, now: Instant): State => ({
  format: STATE_FORMAT,
  id,
  secret: randomSecret(),
  settings,
  createdAt: now,
  organiser: { id: organiser.id, name: organiser.name },
  entrants: [],
  barred: [],
  startsAt,
  rounds: [],
  finishedAt: null,
  cancelled: false,
  log: [],
  next: null,
  revision: 1,
  unlistedAt: 1,
  unchecked: [organiser.id],
  failures: 0,
  heldSince: null,
});
