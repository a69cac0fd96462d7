// What one table may give away about another, or about its own future.
import { describe, expect, test } from "vitest";
import { verifyReplay } from "#games/contract/verify.ts";
import { pool } from "#games/pool/rules.ts";
import { setup as poolSetup } from "#games/pool/schemas.ts";
import { newPlayer, okay, stranger } from "../client.ts";
import { ME, runAlarm, stubOf, travel } from "../tables.ts";

const DAY = 86_400_000;

test("a chosen Words board, and a rematch that carries it, are kept from strangers for 90 days", async () => {
  const ann = await newPlayer();
  const board = "perslatgsineters";
  async function play({ id }) {
    for (const type of ["start", "stop"]) await okay(ann.move(id, { type }));
    await runAlarm(id);
    return id;
  }
  const again = await play(await ann.create({ game: "words", seats: [ME], options: { board } }));
  const next = await play(await okay(ann.post(`/tables/${again}/rematch`)));
  const other = await play(await ann.create({ game: "words", seats: [ME], options: { size: 5 } }));
  const listed = async () =>
    (await okay(stranger.get(`/players/${ann.id}/tables`))).tables.map(({ id }) => id);

  expect(await listed()).toEqual([other]);
  expect((await ann.get("/me/tables")).text).not.toContain(board);
  for (const path of [`/players/${ann.id}`, "/leaderboards/words-4x4"]) {
    const { text } = await stranger.get(path);
    expect([text.includes(ann.id), text.includes(next)]).toEqual([true, false]);
  }
  expect((await okay(stranger.get(`/tables/${again}/replay`))).setup.board).toBe(board);
  travel(90 * DAY);
  expect((await listed()).sort()).toEqual([again, next, other].sort());
});

describe("Pool's replay", () => {
  const MISS = { type: "shot", angle: 180_000, power: 1 };

  async function start(options, seats) {
    const ann = await newPlayer();
    const { id } = await ann.create({ game: "pool", options, seats });
    const { seed } = (await stubOf(id).dump()).value.origin.setup;
    /** Every replay must verify, with the seed or without. */
    async function showsSeed() {
      const { body, text } = await stranger.get(`/tables/${id}/replay`);
      expect(verifyReplay(pool, { ...body, setup: poolSetup.parse(body.setup) }).ok).toBe(true);
      return text.includes(seed);
    }
    return { ann, id, showsSeed, move: (move) => okay(ann.move(id, move)) };
  }

  test("has no seed while the frame may be racked again, and verifies across a new rack", async () => {
    const { move, showsSeed } = await start({}, [ME, ME]);
    expect(await showsSeed()).toBe(false);
    expect((await move(MISS)).state.call).toBe("free-shot-b");
    expect(await showsSeed()).toBe(false);
    await move({ type: "rerack" });
    expect(await showsSeed()).toBe(false);
    await move(MISS);
    expect(await showsSeed()).toBe(true);
  });

  test.for([
    [{ frames: 3 }, [ME, ME]],
    [{ mode: "break" }, [ME]],
  ])("has no seed until a game of %j is over", async ([options, seats]) => {
    const { ann, id, move, showsSeed } = await start(options, seats);
    for (let twice = 0; twice < 2; twice++) await move(MISS);
    expect(await showsSeed()).toBe(false);
    await okay(ann.post(`/tables/${id}/resign`));
    expect(await showsSeed()).toBe(true);
  });

  test.for(["speed", "practice"])(
    "has its seed all through %s, where no rack to come counts",
    async (mode) => {
      expect(await (await start({ mode }, [ME])).showsSeed()).toBe(true);
    },
  );
});
