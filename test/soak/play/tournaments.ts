// A club's tournaments, from the first entry to the last match. The matches of a round are played at once.
import assert from "node:assert/strict";
import { pick } from "#games/contract/random.ts";
import { TournamentModel } from "../model/tournament.ts";
import { LOSSES, rename } from "./accounts.ts";
import { GAMES_OF_TURNS, requestFor } from "./games.ts";
import { Sitting } from "./sitting.ts";

/** Someone leaves the tournament, is banned or deletes themselves, and so loses the match. */
async function forfeit(evening, model, sitting) {
  const [person] = sitting.model.seats;
  const reason = pick(evening.random, ["forfeit", ...Object.keys(LOSSES)]);
  if (reason === "forfeit") await person.post(`/tournaments/${model.id}/leave`);
  else await LOSSES[reason](evening, person);
  // The table may hear of a lost account from the tournament first.
  await sitting.seeLeave(0, [reason, "forfeit"]);
  if (reason !== "forfeit") await evening.welcome();
  evening.note("forfeits");
}

const renameEntrant = (evening, _model, sitting) => rename(evening, sitting.model.seats[0]);

/** `upset` is what happens as the first match begins. */
const FORMATS = {
  knockout: { entrants: 4, games: GAMES_OF_TURNS, upset: forfeit },
  league: { entrants: 3, games: GAMES_OF_TURNS, upset: renameEntrant },
  series: { entrants: 2, games: ["words", "hopper"], rounds: 2 },
};

async function start(evening, format, length) {
  const { entrants: count, games, rounds } = FORMATS[format];
  const entrants = evening.friends({ inClub: true }).slice(0, count);
  const organiser = evening.club.owner;
  const request = requestFor(pick(evening.random, games), length);
  // A tournament's Spheres is always the duel, and may not be asked for.
  delete request.options.duel;
  const made = await organiser.post("/tournaments", {
    name: "The cup",
    format,
    rounds,
    club: evening.club.id,
    ...request,
  });
  await Promise.all(entrants.map((person) => person.post(`/tournaments/${made.id}/join`)));
  const { players } = await organiser.post(`/tournaments/${made.id}/start`);
  const seeds = players.map(({ id }) => entrants.find((person) => person.id === id));
  assert.deepEqual(new Set(seeds), new Set(entrants), `the entrants of ${made.id}`);
  return new TournamentModel(made, seeds);
}

/** The matches that have a table at which nobody has played yet, or none once the tournament is over. */
function nextMatches(evening, model) {
  const isNew = ({ tableId }) => tableId && !evening.tables.some(({ id }) => id === tableId);
  return evening.eventually(async () => {
    const { status, rounds } = await evening.run.install.anyone.get(`/tournaments/${model.id}`);
    const matches = rounds.flatMap(({ matches }, round) =>
      matches.filter(isNew).map((match) => ({ ...match, round })),
    );
    assert(matches.length > 0 || status === "finished", `Tournament ${model.id} is stuck.`);
    return matches;
  });
}

async function sitAt(evening, model, { tableId, players }, length) {
  const people = model.seeds.filter(({ id }) => players.includes(id));
  const view = await people[0].get(`/tables/${tableId}`);
  const seats = view.seats.map(({ playerId }) => people.find(({ id }) => id === playerId));
  assert.deepEqual(new Set(seats), new Set(people), `the players at ${tableId}`);
  return new Sitting(evening, view, seats, length);
}

export const holdTournament = (format) => async (evening) => {
  const length = evening.length();
  const model = await start(evening, format, length);
  for (let matches = await nextMatches(evening, model); matches.length > 0; ) {
    const isFirst = model.rounds.length === 0;
    const games = matches.map(async (match, i) => {
      const sitting = await sitAt(evening, model, match, length);
      if (isFirst && i === 0) await FORMATS[format].upset?.(evening, model, sitting);
      await sitting.finish();
      model.add(match.round, sitting.model);
    });
    await Promise.all(games);
    matches = await nextMatches(evening, model);
  }
  evening.tournaments.push(model);
  evening.note(`${format} tournaments`);
};
