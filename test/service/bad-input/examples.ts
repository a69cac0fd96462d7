// One good request for every route, and one good message of every type that a socket takes. Each function sets its
// scene afresh and gives:
//   as       who sends it, by default a stranger
//   params, query, body
//   game     whose options and moves its body has
//   watch    a path whose answer, to the sender, a refusal must leave as it was
//   lasts    whether the scene can be used again after a request has succeeded
import { runDurableObjectAlarm } from "cloudflare:test";
import { findPath } from "#games/words/board.ts";
import { HOUR } from "#lib/time.ts";
import { client, newPlayer, okay } from "../client.ts";
import { playWords } from "../games/words-steps.ts";
import { clubOf } from "../people/club-steps.ts";
import { cupOf, cupStub, MISS } from "../people/tournament-steps.ts";
import { newSubscription } from "../push-service.ts";
import { bot, ME, OPEN, runAlarm, travel } from "../tables.ts";

export const operator = client("operator");

const BOARD = "qaicdrneetasnnil";
const DUEL = { game: "spheres", options: { duel: true } };

/** For each game: a table for two, any moves that must come first, and a move that its host can then make. */
export const GAMES = {
  spheres: { options: DUEL.options, move: { square: 12 } },
  pool: { options: { first: 0 }, move: MISS },
  words: {
    options: { board: BOARD },
    first: [{ type: "start" }],
    move: { type: "word", path: findPath(BOARD, "rain") },
  },
  hopper: {
    options: {},
    first: [{ type: "start" }],
    move: { type: "inputs", from: 0, to: 1, keys: [[0, 1]] },
  },
};

const forEachGame = (scene) => Object.keys(GAMES).map((game) => () => scene(game, GAMES[game]));

/** Gives a scene's request a body, or other parts. They may depend on the scene. */
const sending = (scene, parts) => async () => {
  const made = await scene();
  const more = typeof parts === "function" ? await parts(made) : parts;
  return { ...made, ...more, params: { ...made.params, ...more?.params } };
};

const nobody = async () => ({});
const player = async () => ({ as: await newPlayer("Ann"), watch: "/me" });
const maker = sending(player, { watch: undefined, lasts: true });
const inBrowser = sending(player, ({ as }) => ({ headers: { Cookie: `parlour=${as.token}` } }));
const otherPlayer = async () => (await newPlayer("Bo")).id;
const subscription = async () => (await newSubscription("https://fcm.googleapis.com/fcm/send/1")).json;

async function openTable(request = DUEL, host = newPlayer("Ann")) {
  const as = await host;
  const { id } = await as.create({ seats: [ME, OPEN], ...request });
  return { as, id, params: { id }, watch: `/tables/${id}` };
}

/** Most scenes are of two people at a new table, and the same two will do. */
let regulars: Promise<unknown>[];

async function fullTable(request = DUEL) {
  regulars ??= [newPlayer("Ann"), newPlayer("Bo")];
  const [table, bo] = await Promise.all([openTable(request, regulars[0]), regulars[1]]);
  await okay(bo.join(table.id));
  return { ...table, bo };
}

async function tableInPlay(game, { options, first = [], move }) {
  const table = await fullTable({ game, options });
  for (const opening of first) await okay(table.as.move(table.id, opening));
  return { ...table, game, body: { id: "1", move } };
}

const resigned = sending(fullTable, async ({ id, bo }) => void (await okay(bo.post(`/tables/${id}/resign`))));
const party = () => openTable({ game: "words", options: { pace: "live", board: BOARD } });

const claimed = sending(fullTable, async ({ id }) => {
  const claimant = await newPlayer("Cy");
  await okay(claimant.post(`/tables/${id}/claims`, { seat: 1 }));
  return { claimant };
});

async function club() {
  const { club, people } = await clubOf("Ann", "Bo");
  const [as, member] = people;
  return { as, club, member, params: { id: club.id }, watch: `/clubs/${club.id}` };
}
const clubMember = sending(club, ({ member }) => ({ params: { playerId: member.id } }));

async function invited() {
  const { as: host, member } = await club();
  const { id } = await host.create({ ...DUEL, seats: [ME, { kind: "invited", playerId: member.id }] });
  return { as: member, params: { id }, watch: `/tables/${id}` };
}

async function tournament() {
  const cup = await cupOf(2);
  return { as: cup.olga, cup, params: { id: cup.id }, watch: cup.path };
}

const underWay = sending(tournament, async ({ cup }) => {
  await cup.start();
  await runDurableObjectAlarm(cupStub(cup.id));
  return { round: (await cup.settled()).rounds[0] };
});

async function ranked() {
  const as = await newPlayer("Ann");
  const { id } = await playWords(as, { seats: [ME] }, 1);
  await runAlarm(id);
  return { as, params: { id } };
}

const operating = (watch, parts) => sending(async () => ({ as: operator, watch }), parts);
const leaderboard = { params: { id: "words-4x4" } };
const BACKUP = { backup: "1", migrations: [] };
const restoring = (parts) =>
  sending(operating("/admin/words"), async () => {
    await okay(operator.post("/admin/restore", BACKUP));
    return parts;
  });

/** By method and path, as the app has them. A list is of several scenes for one route. */
export const REQUESTS = {
  // A restore needs an install with no players, so these are first.
  "POST /api/admin/restore": async () => {
    await operator.post("/admin/restore/finish");
    return { as: operator, body: BACKUP };
  },
  "PUT /api/admin/restore/steps": [
    restoring({ body: { step: 0, part: "settings", items: [{ name: "unused", value: "1" }] } }),
    restoring({ body: { step: 0, part: "matches", items: [] } }),
    restoring({ body: { step: 0, part: "tournaments", items: [] } }),
  ],
  "POST /api/admin/restore/finish": restoring(),

  "GET /api/health": nobody,
  "GET /api/site": nobody,
  "GET /api/openapi.json": nobody,
  "GET /manifest.webmanifest": sending(nobody, { query: { lang: "de" } }),
  "GET /api/home": player,
  "GET /api/today": player,

  "POST /api/players": sending(nobody, { body: { name: "Ann" } }),
  "GET /api/me": player,
  "PATCH /api/me": sending(player, { body: { name: "Anna" } }),
  "DELETE /api/me": player,
  "GET /api/me/tables": openTable,
  "GET /api/me/export": openTable,
  "GET /api/me/ladder": player,
  "GET /api/me/people": club,
  "PUT /api/me/blocks/:playerId": sending(player, async () => ({
    params: { playerId: await otherPlayer() },
  })),
  "DELETE /api/me/blocks/:playerId": sending(player, async ({ as }) => {
    const playerId = await otherPlayer();
    await okay(as.put(`/me/blocks/${playerId}`));
    return { params: { playerId } };
  }),
  "POST /api/me/disputes": sending(player, { body: { word: "blorp" } }),
  "GET /api/players/:id": sending(player, async () => ({ params: { id: await otherPlayer() } })),
  "GET /api/players/:id/tables": sending(resigned, ({ bo }) => ({ params: { id: bo.id } })),

  "POST /api/me/device-links": player,
  "POST /api/me/recovery-code": player,
  "POST /api/devices": sending(player, async ({ as }) => {
    const { code } = await okay(as.post("/me/recovery-code"));
    return { body: { code } };
  }),
  "GET /api/me/devices": player,
  "DELETE /api/me/devices/:id": sending(player, async ({ as }) => {
    const [{ id }] = (await okay(as.get("/me/devices"))).devices;
    return { params: { id } };
  }),
  "GET /api/browser/players": inBrowser,
  "PUT /api/browser/player": sending(inBrowser, ({ as }) => ({ body: { id: as.id } })),

  "GET /api/me/push": player,
  "PUT /api/me/push": sending(player, async () => ({ body: await subscription(), watch: "/me/push" })),
  "DELETE /api/me/push": player,
  "POST /api/me/push/test": player,
  "PUT /api/browser/push": sending(inBrowser, async ({ as }) => ({
    body: { subscription: await subscription(), players: [as.id] },
    watch: "/me/push",
  })),

  "POST /api/tables": [
    ...forEachGame((game, { options }) => sending(maker, { game, body: { game, options } })()),
    sending(club, ({ club, member }) => ({
      game: "spheres",
      body: {
        game: "spheres",
        club: club.id,
        seats: [ME, { kind: "invited", playerId: member.id }, OPEN, bot(1)],
      },
    })),
  ],
  "GET /api/tables/:id": fullTable,
  "DELETE /api/tables/:id": openTable,
  "GET /api/tables/:id/socket": fullTable,
  "POST /api/tables/:id/join": [sending(openTable, async () => ({ as: await newPlayer("Bo") })), invited],
  "PUT /api/tables/:id/seats/:seat": sending(fullTable, { params: { seat: 1 }, body: OPEN }),
  "POST /api/tables/:id/moves": forEachGame(tableInPlay),
  "GET /api/tables/:id/moves": fullTable,
  "POST /api/tables/:id/resign": fullTable,
  "POST /api/tables/:id/rematch": resigned,
  "GET /api/tables/:id/replay": resigned,
  "GET /api/tables/:id/landing": ranked,
  "POST /api/tables/:id/decline": invited,
  "POST /api/tables/:id/nudge": sending(fullTable, ({ bo }) => ({ as: bo })),
  "POST /api/tables/:id/seen": resigned,
  "POST /api/tables/:id/late": sending(
    () => fullTable({ ...DUEL, turnHours: 1 }),
    ({ bo }) => {
      travel(2 * HOUR);
      return { as: bo, body: { action: "wait" } };
    },
  ),
  "POST /api/tables/:id/claims": sending(fullTable, async () => ({
    as: await newPlayer("Cy"),
    body: { seat: 1 },
  })),
  "PUT /api/tables/:id/claims/:playerId": sending(claimed, ({ claimant }) => ({
    params: { playerId: claimant.id },
    body: { approve: true },
  })),
  "DELETE /api/tables/:id/claims": sending(claimed, ({ claimant }) => ({ as: claimant })),
  "GET /api/tables/:id/visit": fullTable,
  "GET /api/tables/:id/chat": fullTable,
  "POST /api/tables/:id/chat": sending(fullTable, { body: { text: "Hello" } }),
  "PUT /api/tables/:id/chat": sending(() => openTable({ ...DUEL, listed: true }), { body: { on: true } }),
  "POST /api/tables/:id/screen": party,
  "DELETE /api/tables/:id/screen": party,
  "PUT /api/tables/:id/listing": sending(openTable, { body: { listed: true } }),

  "GET /api/lobby": player,
  "POST /api/lobby/match": sending(player, { body: { game: "spheres" } }),
  "GET /api/leaderboards": nobody,
  "GET /api/leaderboards/:id": sending(ranked, leaderboard),

  "POST /api/clubs": sending(player, { body: { name: "The Oaks" }, watch: "/me/clubs" }),
  "POST /api/clubs/join": sending(club, async ({ club }) => ({
    as: await newPlayer("Cy"),
    body: { invite: club.invite },
    watch: "/me/clubs",
  })),
  "GET /api/club-invites/:invite": sending(club, ({ club }) => ({ params: { invite: club.invite } })),
  "GET /api/me/clubs": club,
  "GET /api/clubs/:id": club,
  "GET /api/clubs/:id/standings": club,
  "GET /api/clubs/:id/page": club,
  "PATCH /api/clubs/:id": sending(club, { body: { name: "The Elms" } }),
  "POST /api/clubs/:id/invite": club,
  "DELETE /api/clubs/:id": club,
  "PATCH /api/clubs/:id/members/:playerId": sending(clubMember, { body: { role: "owner" } }),
  "DELETE /api/clubs/:id/members/:playerId": clubMember,

  "POST /api/tournaments": [
    sending(maker, { game: "pool", body: { name: "Cup", game: "pool", format: "knockout", options: {} } }),
    sending(maker, { game: "words", body: { name: "Cup", game: "words", format: "series", options: {} } }),
  ],
  "GET /api/tournaments/:id": underWay,
  "GET /api/tournaments/:id/socket": tournament,
  "POST /api/tournaments/:id/join": tournament,
  "POST /api/tournaments/:id/leave": sending(tournament, ({ cup }) => ({ as: cup.people[0] })),
  "POST /api/tournaments/:id/start": tournament,
  "DELETE /api/tournaments/:id/players/:playerId": sending(tournament, ({ cup }) => ({
    params: { playerId: cup.people[0].id },
  })),
  "POST /api/tournaments/:id/extend": sending(underWay, ({ round }) => ({
    body: { round: 0, endsAt: round.endsAt + HOUR },
  })),
  "POST /api/tournaments/:id/settle": sending(underWay, ({ cup }) => ({
    body: { round: 0, slot: 0, winner: cup.people[0].id },
  })),
  "POST /api/tournaments/:id/cancel": tournament,
  "POST /api/tournaments/:id/again": sending(
    tournament,
    async ({ as, cup }) => void (await okay(as.post(`${cup.path}/cancel`))),
  ),

  "GET /api/admin/overview": operating(),
  // The example is sent last, so the site is left open.
  "PATCH /api/admin/site": operating("/site", { body: { name: "The Snug", closed: false, lobby: true } }),
  "PUT /api/admin/time-zone": operating("/site", { body: { timeZone: "UTC" } }),
  "GET /api/admin/allowance": operating(),
  "PUT /api/admin/allowance": operating("/admin/allowance", { body: { multiple: 2 } }),
  "GET /api/admin/players": operating(),
  "PATCH /api/admin/players/:id": sending(player, ({ as: { id } }) => ({
    as: operator,
    params: { id },
    body: { name: "Anna" },
    watch: `/admin/players?search=${id}`,
  })),
  "POST /api/admin/sign-in-links": operating(undefined, async () => ({
    body: { playerId: await otherPlayer() },
  })),
  "DELETE /api/admin/tables/:id": sending(fullTable, { as: operator }),
  "GET /api/admin/leaderboards/:id/csv": operating(undefined, leaderboard),
  "DELETE /api/admin/leaderboards/:id/entries/:playerId": sending(ranked, ({ as }) => ({
    as: operator,
    params: { ...leaderboard.params, playerId: as.id },
    watch: "/admin/leaderboards/words-4x4/csv",
  })),
  "DELETE /api/admin/leaderboards/:id": operating("/admin/leaderboards/words-4x4/csv", leaderboard),
  "GET /api/admin/words": operating(),
  "PATCH /api/admin/words": operating("/admin/words", { body: { add: ["blorp"] } }),
  "GET /api/admin/disputes": operating(),
  "DELETE /api/admin/disputes/:word": operating("/admin/disputes", { params: { word: "blorp" } }),
  "POST /api/admin/backup": operating(),
  "GET /api/admin/backup/:part": ["players", "matches", "tournaments"].map((part) =>
    operating(undefined, { params: { part } }),
  ),

  // The pages for which the Worker looks something up. Any other is the same page, whatever its path.
  "GET /*": [
    sending(fullTable, { path: "/t/:id", query: { lang: "de" } }),
    sending(tournament, { path: "/tournaments/:id", query: { lang: "de" } }),
    sending(club, ({ club, as }) => ({
      path: "/c/:invite",
      params: { invite: club.invite },
      query: { from: as.id },
    })),
    sending(nobody, { path: "/:page", params: { page: "me" } }),
  ],
};

/** By a socket's route, and then by the type of message. */
export const MESSAGES = {
  "GET /api/tables/:id/socket": {
    move: forEachGame(tableInPlay),
    presence: sending(fullTable, { body: { looking: true } }),
  },
  "GET /api/tournaments/:id/socket": {},
};
