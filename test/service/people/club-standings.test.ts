import { env } from "cloudflare:workers";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { deletePlayer } from "../../../worker/account/deletion.ts";
import { openClub } from "../../../worker/clubs/clubs.ts";
import { createClub, joinClub } from "../../../worker/clubs/joining.ts";
import { removeMember } from "../../../worker/clubs/membership.ts";
import { readClubPage } from "../../../worker/clubs/page.ts";
import { postDaily, postGame } from "../../../worker/clubs/posting.ts";
import { openDatabase } from "../../../worker/db/database.ts";
import { createPlayer } from "../../../worker/players/players.ts";
import { ORIGIN, okay } from "../client.ts";
import { travel } from "../tables.ts";
import { clubOf, lines } from "./club-steps.ts";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** A Monday at 00:00 UTC. The month ends two days later. */
const MONDAY = Date.UTC(2040, 0, 30);
const PEOPLE = 4;

const person = fc.nat(PEOPLE - 1);
const step = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.record({
      game: fc.uniqueArray(fc.tuple(person, fc.nat(1)), {
        minLength: 2,
        selector: ([who]) => who,
        maxLength: 3,
      }),
      late: fc.boolean(),
    }),
  },
  { weight: 5, arbitrary: fc.record({ daily: fc.tuple(person, fc.nat(2)), late: fc.boolean() }) },
  { weight: 4, arbitrary: fc.record({ deliver: fc.nat() }) },
  { weight: 2, arbitrary: fc.record({ hours: fc.constantFrom(1, 13, 30) }) },
  { weight: 2, arbitrary: fc.record({ join: person }) },
  {
    weight: 1,
    arbitrary: fc.record({
      go: fc.integer({ min: 1, max: PEOPLE - 1 }),
      how: fc.constantFrom("leaves", "removed", "deleted"),
    }),
  },
);

/** The rule, counted afresh from a list of everything that members played. A `stint` is one spell as a member. */
function naiveCount(games, dailies, stint, from, to) {
  const dayOf = (at) => Math.floor(at / DAY);
  const people = ({ entrants }) => `${entrants.map((entrant) => entrant.stint.number).sort()}`;
  const counted = games.filter(
    (game) =>
      games.filter(
        (other) => other.at < game.at && dayOf(other.at) === dayOf(game.at) && people(other) === people(game),
      ).length < 3,
  );
  const ended = Object.values(Object.groupBy(dailies, ({ at }) => dayOf(at)))
    .map((entrants) => ({ at: entrants[0].at, entrants }))
    .filter(({ at }) => dayOf(at) < dayOf(Date.now()));
  const total = { points: 0, played: 0, won: 0 };
  for (const { at, entrants } of [...counted, ...ended]) {
    const own = entrants.find((entrant) => entrant.stint === stint);
    if (!own || entrants.length < 2 || at < from || at >= to) continue;
    const isBest = entrants.every(({ place }) => own.place <= place);
    total.points += isBest ? 3 : 1;
    total.played++;
    total.won += Number(isBest);
  }
  return total;
}

test("standings match a naive count, over results heard late, twice and out of order, as members come and go", async () => {
  const db = await openDatabase(env.DB);
  const check = async (steps) => {
    travel(MONDAY - 20 * HOUR - Date.now());
    const ids = [];
    while (ids.length < PEOPLE) ids.push((await createPlayer(db, "Member", "")).player.id);
    const club = (await createClub(db, "Club", ids[0])).value;
    const as = async (who) => (await openClub(db, club.id, ids[who])).value;
    const [stints, barred, playedDaily] = [new Map(), new Set(), new Set()];
    const [posts, games, dailies] = [[], [], []];
    let spells = 0;
    async function join(who) {
      if (stints.has(who) || barred.has(who)) return;
      await joinClub(db, club.invite, ids[who]);
      stints.set(who, { number: spells++, since: Date.now() });
    }
    function game(places, at = Date.now()) {
      const tableId = `${posts.length}`;
      return async () => {
        await postGame(db, [], {
          tableId,
          game: "pool",
          at,
          opensAt: 0,
          places: places.map(([who, place]) => ({ playerId: ids[who], place })),
        });
        const entrants = places
          .map(([who, place]) => ({ stint: stints.get(who), place }))
          .filter(({ stint }) => stint?.since <= at);
        if (entrants.length > 1 && !games.some((one) => one.tableId === tableId))
          games.push({ tableId, at, entrants });
      };
    }
    function daily([who, value], at = Date.now()) {
      return async () => {
        await postDaily(db, [], {
          playerId: ids[who],
          board: "words-daily",
          tableId: `${at}`,
          value,
          tiebreak: 0,
          at,
        });
        const stint = stints.get(who);
        const isNew = !dailies.some((one) => one.at === at && one.stint === stint);
        if (isNew && stint?.since < (Math.floor(at / DAY) + 1) * DAY)
          dailies.push({ at, stint, place: -value });
      };
    }

    for (const who of [0, 1, 2]) await join(who);
    for (const one of steps) {
      travel(1000 + (one.hours ?? 0) * HOUR);
      const attempt = one.daily && `${one.daily[0]} ${Math.floor(Date.now() / DAY)}`;
      if (one.game || (attempt && !playedDaily.has(attempt))) {
        playedDaily.add(attempt);
        posts.push(one.game ? game(one.game) : daily(one.daily));
        if (!one.late) await posts.at(-1)();
      }
      if ("deliver" in one) await posts[one.deliver % posts.length]?.();
      if ("join" in one) await join(one.join);
      if (stints.delete(one.go)) {
        if (one.how !== "leaves") barred.add(one.go);
        if (one.how === "deleted") await deletePlayer(db, ids[one.go]);
        else await removeMember(db, await as(one.how === "leaves" ? one.go : 0), ids[one.go]);
      }
    }
    for (const post of posts.toReversed()) await post();

    const now = new Date();
    const monday = MONDAY + Math.floor((now - MONDAY) / (7 * DAY)) * 7 * DAY;
    const count = (from, to = Infinity) =>
      Object.fromEntries(
        [...stints].map(([who, stint]) => [ids[who], naiveCount(games, dailies, stint, from, to)]),
      );
    const byId = (entries) =>
      Object.fromEntries(
        entries.map(({ player, points, played, won }) => [player.id, { points, played, won }]),
      );
    const page = await readClubPage(db, await as(0), ORIGIN);
    expect(byId(page.standings.all)).toEqual(count(0));
    expect(byId(page.standings.week)).toEqual(count(monday));
    expect(byId(page.standings.month)).toEqual(count(Date.UTC(now.getUTCFullYear(), now.getUTCMonth())));
    const lastWeek = Object.entries(count(monday - 7 * DAY, monday));
    const most = Math.max(1, ...lastWeek.map(([, { points }]) => points));
    expect(byId(page.lastWeek)).toEqual(
      Object.fromEntries(lastWeek.filter(([, { points }]) => points === most)),
    );

    await env.DB.prepare("DELETE FROM club_tallies").run();
    expect(await readClubPage(db, await as(0), ORIGIN), "once the tally is rebuilt").toEqual(page);
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 40 }), check), { numRuns: 12 });
}, 120_000);

test("results that arrive at once are each counted once, and the fourth of a day between two is not", async () => {
  const { people, path } = await clubOf("Ann", "Bo", "Cy");
  const [ann, bo, cy] = people;
  const db = await openDatabase(env.DB);
  const at = Date.now();
  const post = ([winner, loser], i) =>
    postGame(db, [], {
      tableId: `${i}`,
      game: "pool",
      at,
      opensAt: 0,
      places: [winner, loser].map(({ id }, place) => ({ playerId: id, place })),
    });
  const games = [
    [ann, bo],
    [ann, bo],
    [ann, bo],
    [bo, ann],
    [cy, bo],
  ];
  await Promise.all([...games.map(post), ...games.map(post)]);
  expect(lines((await okay(cy.get(`${path}/standings?period=all`))).entries)).toEqual([
    "1. Ann 9/3/3",
    "2. Bo 4/4/0",
    "3. Cy 3/1/1",
  ]);
});
