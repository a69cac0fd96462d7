// Daily challenges as a player meets them from day to day, and the time zone in which the days turn.
import { env } from "cloudflare:workers";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { DAY, dayOf, HOUR } from "#lib/time.ts";
import { dayAt, endOf, withZone } from "../../../worker/calendar/calendar.ts";
import { client, newPlayer, okay, refusal, stranger } from "../client.ts";
import { runAlarm, travel } from "../tables.ts";
import { playWords } from "./words-steps.ts";

const DAILY = { game: "words", options: { daily: true } };
const at = (time) => Date.parse(`${time}Z`);
const goTo = (time) => travel(at(time) - Date.now());
const wordsToday = async (player) =>
  (await okay(player.get("/today"))).challenges.find(({ game }) => game === "words");

function setZone(timeZone) {
  env.ADMIN_TOKEN = "the operator's token";
  onTestFinished(() => env.DB.prepare("DELETE FROM settings WHERE name = 'calendar'").run());
  return client(env.ADMIN_TOKEN).put("/admin/time-zone", { timeZone });
}

async function playDaily(player, words = 1) {
  const table = await playWords(player, DAILY, words);
  await runAlarm(table.id);
  await expect.poll(async () => (await wordsToday(player)).value).toBe(table.scores[0].value);
  return table;
}

test("today has each game, with nulls until it is played, and then the value, rank and streak", async () => {
  goTo("2031-03-03T09:00");
  const [ann, bo] = [await newPlayer("Ann"), await newPlayer("Bo")];
  const unplayed = { status: "new", tableId: null, value: null, rank: null, streak: null, streakToKeep: 0 };
  const challenges = ["spheres", "pool", "words", "hopper"].map((game) => ({ game, ...unplayed }));
  for (const who of [ann, stranger])
    expect(await okay(who.get("/today"))).toEqual({
      date: "2031-03-03",
      endsAt: at("2031-03-04T00:00"),
      challenges,
    });

  const { id } = await ann.create(DAILY);
  expect(await wordsToday(ann)).toMatchObject({ status: "begun", tableId: id, value: null });
  await playDaily(ann, 1);
  await playDaily(bo, 5);
  expect(await wordsToday(ann)).toMatchObject({ status: "played", tableId: id, rank: 2, streak: 1 });
  await okay(bo.patch("/me", { hidden: true }));
  expect([await wordsToday(ann), await wordsToday(bo)]).toMatchObject([
    { rank: 1 },
    { rank: null, streak: 1 },
  ]);

  travel(DAY);
  expect(await wordsToday(ann)).toEqual({ game: "words", ...unplayed, streakToKeep: 1 });
  await playDaily(ann);
  expect((await okay(ann.get("/home"))).today.challenges[2]).toMatchObject({ streak: 2 });
  travel(2 * DAY);
  expect(await wordsToday(ann)).toMatchObject({ streakToKeep: 0 });
});

test("an earlier day has that day's dice, can be played again and again, and counts for nothing", async () => {
  goTo("2031-04-01T09:00");
  const ann = await newPlayer("Ann");
  const first = await playDaily(ann);
  travel(DAY);
  const request = { ...DAILY, date: "2031-04-01" };
  const again = await playWords(ann, request, 3);
  expect(again).toMatchObject({
    context: { kind: "daily", date: "2031-04-01" },
    state: { board: first.state.board },
    scores: [{ reason: "words.unranked.day-over" }],
  });
  expect(new Set([first.id, again.id, (await ann.create(request)).id]).size).toBe(3);
  expect(await wordsToday(ann)).toMatchObject({ status: "new", streakToKeep: 1 });
  expect((await ann.create({ ...DAILY, date: "2031-04-02" })).id).toBe((await ann.create(DAILY)).id);
});

test.each([
  ["tomorrow", { ...DAILY, date: "2031-04-03" }],
  ["over a year ago", { ...DAILY, date: "2030-04-01" }],
  ["no date", { ...DAILY, date: "2031-02-30" }],
  ["for an ordinary game", { game: "words", date: "2031-04-01" }],
])("a day that is %s is refused", async (_, request) => {
  goTo("2031-04-02T23:59");
  expect(await refusal((await newPlayer()).post("/tables", request))).toBe("400 invalid");
});

describe("a new time zone", () => {
  test("leaves today alone, and turns days and weeks from tomorrow on", async () => {
    goTo("2031-05-03T20:00");
    const ann = await newPlayer("Ann");
    await playDaily(ann);
    expect(await okay(setZone("america/new_york"))).toEqual({ timeZone: "America/New_York" });
    travel(HOUR);
    expect(await okay(ann.get("/today"))).toMatchObject({
      date: "2031-05-03",
      endsAt: at("2031-05-04T00:00"),
    });
    // It is Monday in UTC, and Sunday evening in New York.
    goTo("2031-05-05T02:00");
    await playDaily(ann);
    expect(await okay(ann.get("/today"))).toMatchObject({
      date: "2031-05-04",
      endsAt: at("2031-05-05T04:00"),
    });
    expect(await wordsToday(ann)).toMatchObject({ streak: 2, rank: 1 });
    const listed = (period) =>
      okay(ann.get(`/leaderboards/words-daily?period=${period}`)).then(({ you }) => !!you);
    expect([await listed("day"), await listed("week")]).toEqual([true, true]);
    goTo("2031-05-05T04:00");
    expect([await listed("day"), await listed("week")]).toEqual([false, false]);
  });

  test("breaks no streak by the day that it cuts short", async () => {
    goTo("2031-06-10T12:00");
    const ann = await newPlayer("Ann");
    await playDaily(ann);
    await okay(setZone("Pacific/Auckland"));
    // The 11th lasted twelve hours.
    goTo("2031-06-11T12:00");
    expect(await okay(ann.get("/today"))).toMatchObject({ date: "2031-06-12" });
    expect(await wordsToday(ann)).toMatchObject({ streakToKeep: 1 });
    await playDaily(ann);
    expect(await wordsToday(ann)).toMatchObject({ streak: 2 });
  });

  test("must exist", async () => {
    expect(await refusal(setZone("Middle/Earth"))).toBe("400 invalid");
  });

  test.each([
    ["Europe/London", "2031-03-30", 23],
    ["Europe/London", "2031-10-26", 25],
    // Its clocks go forward at midnight.
    ["America/Santiago", "2024-09-08", 23],
    ["Asia/Kathmandu", "2031-03-30", 24],
  ])("in %s, %s lasts %i hours", (zone, date, hours) => {
    const [calendar, day] = [withZone([], zone, 0), dayOf(Date.parse(date))];
    expect((endOf(calendar, day) - endOf(calendar, day - 1)) / HOUR).toBe(hours);
  });

  test("however often it is changed, alters no day that has begun, and leaves each moment in one day", () => {
    const zone = fc.constantFrom(
      "UTC",
      "Pacific/Kiritimati",
      "Etc/GMT+12",
      "Europe/London",
      "America/Havana",
    );
    const change = fc.tuple(zone, fc.integer({ min: 0, max: 3 * DAY }));
    fc.assert(
      fc.property(fc.array(change), fc.integer({ min: 0, max: 365 }), (changes, start) => {
        let [calendar, now] = [[], at("2031-01-01T00:00") + start * DAY];
        for (const [zone, wait] of changes) {
          now += wait;
          const today = dayAt(calendar, now);
          const [from, to] = [endOf(calendar, today - 1), endOf(calendar, today)];
          expect(from <= now && now < to).toBe(true);
          calendar = withZone(calendar, zone, now);
          expect([dayAt(calendar, from), dayAt(calendar, to - 1), endOf(calendar, today)]).toEqual([
            today,
            today,
            to,
          ]);
          expect(dayAt(calendar, to)).toBeGreaterThan(today);
        }
      }),
    );
  });
});
