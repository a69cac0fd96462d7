import type { Resources } from "#games/contract/game.ts";
import { HOST, holders } from "#games/contract/seats.ts";
import { firstSnapshot } from "#games/contract/snapshot.ts";
import { findListing } from "#games/list.ts";
import { randomCode, randomSecret } from "#lib/codes.ts";
import { PRICES } from "../../allowance/allowance.ts";
import { Draft } from "../model/draft.ts";
import { tell, tellPlayers } from "../model/notices/notices.ts";
import type { Origin, Person, Stored, TableRecord } from "../model/record.ts";
import { conclude } from "../model/results/conclude.ts";
import { TABLE_ID_LENGTH } from "../protocol.ts";
import { listedFor } from "./listing.ts";
import type { Plan } from "./planning.ts";

/** Nobody asked for a match's table, so its players pay for it between them when they first act at it. */
function shareCost(people: Person[]): NonNullable<TableRecord["use"]> {
  const ids = people.flatMap(({ playerId }) => playerId ?? []);
  return Object.fromEntries(ids.map((id) => [id, { rows: PRICES.tables / ids.length, thinkingMs: 0 }]));
}

export function createTable(plan: Plan, resources: Resources, now: number): Stored {
  const { id, options, seats, people, labels, turnHours, context = null, reserved, audience = null } = plan;
  const invitees = reserved?.map(({ playerId }) => playerId) ?? [];
  const game = findListing(plan.game)?.game;
  if (!game) throw new Error(`${plan.game} is not installed.`);
  const setup = game.prepare(options, {
    seed: plan.seed ?? randomSecret(),
    carried: plan.carried ?? null,
    dayEndsAt: context?.kind === "daily" ? context.endsAt : null,
    resources,
  });
  const chat = plan.previous?.chat.length ?? 0;
  const isMatch = context?.kind === "match";
  const origin: Origin = {
    id,
    game: game.id,
    rules: game.rules,
    options,
    setup,
    seats,
    createdAt: now,
    turnHours,
    botSeed: randomSecret(),
    nextId: randomCode(TABLE_ID_LENGTH),
    series: plan.series ?? { games: 0, wins: seats.map(() => 0) },
    context,
    unlistedUntil: plan.unlistedUntil,
    previous: plan.previous && { id: plan.previous.id, chat },
  };
  const record: TableRecord = {
    ...firstSnapshot(game, { setup, seats, at: now }),
    people,
    labels,
    moved: [],
    // An organiser is waiting for the result, so the table must not be cleared away unplayed.
    played: isMatch,
    version: 0,
    revision: 1,
    logged: 0,
    changedAt: now,
    finishedAt: null,
    turn: null,
    ...(plan.terms && {
      match: { ...plan.terms, waited: seats.map(() => 0), countedTo: now, reminded: false },
      use: shareCost(people),
    }),
    claims: [],
    barred: plan.barred,
    reseated: [],
    departed: [],
    unchecked: [...people.flatMap(({ playerId }) => playerId ?? []), ...invitees],
    chat,
    // What was said at another table is not for a newcomer to this one.
    ...(chat > 0 && { seatFreed: true }),
    invited: plan.invited,
    screenKey: plan.screenKey,
    reserved,
    amongStrangers: plan.amongStrangers,
    ...(audience !== null && listedFor(audience, now)),
    notices: [],
    scores: [],
    rematchBy: null,
    removed: false,
    failures: 0,
  };
  const draft = new Draft({ origin, record }, now);
  // Only a match or a rematch begins with anyone but a host.
  tell(
    draft,
    plan.invited ?? holders(seats).filter((holder) => holder !== HOST),
    isMatch ? "seated" : "rematch",
  );
  tellPlayers(draft, invitees, "invited");
  return { origin, record: conclude(draft, { origin, record }, () => false) };
}
