// A poor but legal player of each game, which knows only what the API shows it.
import { pick } from "#games/contract/random.ts";
import { findPath } from "#games/words/board.ts";
import { until } from "./client.ts";

const SHORT_WORDS =
  `ace act age aid aim air ale and ant ape are arm art ash ate bat bed bet bin bit cat cod cot den die dig dim din doe dog dot
  ear eat eel end era fat fin fit gas gel get gin got hat hen her hit hoe hot ice ion ire lad lap led leg let lid lie lip lit lot man map mat men
  met net nil nip nod nor not nut oar oat oil old one ore our out pan pat pea pen pet pie pin pit pot ram ran rat red rid rim rip rod roe rot run
  sad sat sea see set sin sip sir sit son sun tan tap tar tea ten tie tin tip toe ton top urn use`.split(
    /\s+/,
  );

const SPANISH_WORDS =
  "ala amo ave con don dos era esa ese las los mar mes ola oro pan por red res sal sed ser sol sur tan tos una uno".split(
    " ",
  );

/** Each gives a move for a player who is waited on. With `stop`, it is one that hurries the end. */
const PLAYERS = {
  spheres: (_, random) => ({ square: random.below(25) }),

  pool({ state }, random, stop) {
    if (state.call === "nominate") return { type: "nominate", colour: "red" };
    if (stop && state.mode !== "match") return { type: "finish" };
    return { type: "shot", angle: random.below(360_000), power: 300 + random.below(700) };
  },

  words({ state, options }, random, stop) {
    if (state.phase === "ready") return { type: "start" };
    const letters = state.board.map((face) => face[0]).join("");
    const paths = (options.language === "es" ? SPANISH_WORDS : SHORT_WORDS)
      .filter((word) => !state.words.some((found) => found.word === word))
      .flatMap((word) => [findPath(letters, word) ?? []])
      .filter((path) => path.length > 0);
    return stop || paths.length === 0 ? { type: "stop" } : { type: "word", path: pick(random, paths) };
  },

  hopper({ state }, random, stop) {
    if (state.status !== "playing") return { type: "start" };
    if (stop) return { type: "quit" };
    return {
      type: "inputs",
      from: state.tick,
      to: state.tick + 1,
      keys: [[state.tick, random.below(3) - 1]],
    };
  },
};

export const chooseMove = (table, random, stop = false) => PLAYERS[table.game](table, random, stop);

/** The next player who is waited on, and the table as they see it; or with no player, the finished table. */
function nextTurn(id, players) {
  return until(
    async () => {
      const table = await players[0].get(`/tables/${id}`);
      if (table.status === "finished") return { table };
      const awaited = table.waitingOn
        .map((seat) => table.seats[seat])
        .filter(({ kind }) => kind === "player");
      const player = players.find((one) => awaited.some(({ playerId }) => playerId === one.id));
      return player && { player, table: player === players[0] ? table : await player.get(`/tables/${id}`) };
    },
    `a turn at ${id}`,
    120_000,
  );
}

/** Makes up to `count` moves, or with no count as many as finish the game, and gives the table. */
export async function play(id, players, random, count = Number.POSITIVE_INFINITY) {
  for (let made = 0; ; made++) {
    const { player, table } = await nextTurn(id, players);
    if (!player || made === count) return table;
    const move = chooseMove(table, random, count === Number.POSITIVE_INFINITY && made % 4 === 3);
    await player.post(`/tables/${id}/moves`, { id: crypto.randomUUID(), move });
  }
}

const [ME, OPEN] = [{ kind: "me" }, { kind: "open" }];

/** A table of each game for two friends, with no clock short enough to matter. */
export const TABLES_FOR_TWO = [
  { game: "spheres", options: { turns: 4 }, turnHours: 0 },
  { game: "pool", turnHours: 0 },
  { game: "words", seats: [ME, OPEN] },
  { game: "hopper", seats: [ME, OPEN] },
];

export async function seatTwo([host, guest], request) {
  const { id } = await host.post("/tables", { id: crypto.randomUUID(), ...request });
  await guest.post(`/tables/${id}/join`);
  return id;
}
