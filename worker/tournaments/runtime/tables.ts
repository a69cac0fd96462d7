// A tournament's dealings with its tables.
import { keyedCode, keyedSecret } from "#lib/codes.ts";
import { ok, type Result } from "#lib/result.ts";
import type { Env } from "../../env.ts";
import { callTable } from "../../table/call.ts";
import type { MatchReport } from "../../table/model/context.ts";
import { TABLE_ID_LENGTH } from "../../table/protocol.ts";
import { type Errand, errandsOf } from "../model/errands.ts";
import { type Fixture, fixturesOf, recordGame } from "../model/progress.ts";
import { type State, seatsIn } from "../model/state.ts";
import type { Store } from "./store.ts";

/** With the queries of the same step, within the 50 calls that one request may make on the Free plan. */
const TABLES_A_STEP = 36;

const gameAt = ({ rounds }: State, { round, slot, number }: Fixture): Fixture | undefined => {
  const match = rounds[round]?.matches[slot];
  const game = match?.games[number];
  return match && game && { round, slot, number, match, game };
};

const seated = ({ entrants }: State, { match, number }: Fixture) =>
  seatsIn(match, number).map((seed) => ({ id: entrants[seed]?.id ?? "", name: entrants[seed]?.name ?? "" }));

/** A table's id follows from its game, so a tournament that is restored finds the tables that it made after its backup. */
async function nameTables(store: Store, state: State): Promise<void> {
  const named = await Promise.all(
    fixturesOf(state)
      .filter(({ game }) => !game.tableId)
      .map(async (fixture) => {
        const parts = ["table", fixture.round, fixture.number, seated(state, fixture).map(({ id }) => id)];
        return { fixture, tableId: await keyedCode(state.secret, [...parts, fixture.slot], TABLE_ID_LENGTH) };
      }),
  );
  if (named.length === 0) return;
  store.note((draft) => {
    for (const { fixture, tableId } of named) Object.assign(gameAt(draft, fixture)?.game ?? {}, { tableId });
  });
}

async function visit(env: Env, state: State, errand: Errand): Promise<Result<MatchReport | null>> {
  const { terms, stop, round } = errand;
  const { tableId = "" } = errand.game;
  if (!errand.creates) return callTable(env, tableId, (table) => table.directMatch(terms, stop));
  const { game, options, format, name } = state.settings;
  const request = {
    game,
    options,
    players: seated(state, errand),
    organiser: { binding: "TOURNAMENTS", name: state.id },
    title: name,
    terms,
    seed: format === "series" ? await keyedSecret(state.secret, ["deal", round]) : undefined,
  };
  const made = await callTable(env, tableId, (table) => table.createMatch(tableId, request));
  if (!made.ok) throw new Error(`A match could not be made: ${made.error.reason}.`);
  return made;
}

/** Runs the next few errands. One that fails holds up none of the others, and is thrown once they are stored. */
export async function visitTables(env: Env, store: Store): Promise<void> {
  if (store.state) await nameTables(store, store.state);
  const { state } = store;
  if (!state) return;
  const errands = errandsOf(state, Date.now())
    .filter(({ game }) => game.tableId)
    .slice(0, TABLES_A_STEP);
  if (errands.length === 0) return;
  const visits = await Promise.allSettled(
    errands.map(async (errand) => ({ errand, answer: await visit(env, state, errand) })),
  );
  store.change((draft, now) => {
    for (const { errand, answer } of visits.flatMap((one) => (one.status === "fulfilled" ? one.value : []))) {
      const fixture = gameAt(draft, errand);
      if (!fixture) continue;
      fixture.game.told = errand.terms;
      if (!answer.ok || answer.value) recordGame(draft, fixture, answer.ok ? answer.value : null, now);
    }
    return ok(undefined);
  });
  const failure = visits.find((one) => one.status === "rejected");
  if (failure) throw failure.reason;
  // Were this let pass, the order to stop would be sent again at once, for ever.
  if (
    visits.some(
      (one) =>
        one.status === "fulfilled" && one.value.errand.stop && one.value.answer.ok && !one.value.answer.value,
    )
  )
    throw new Error("A match was stopped, and did not end.");
}
