import { describe, expect, test } from "vitest";
import { verifyReplay } from "#games/contract/verify.ts";
import { findListing } from "#games/list.ts";
import { DAY } from "#lib/time.ts";
import { newPlayer, okay, refusal } from "../client.ts";
import { bot, ME, OPEN, playOut, runAlarm, travel } from "../tables.ts";

/** Bo resigns a game, after whatever is done `during` it, and Ann asks for another. */
async function offer(request = { game: "pool", options: { first: 0 } }, during = async () => {}) {
  const [ann, bo] = [await newPlayer("Ann"), await newPlayer("Bo")];
  const { id: old } = await ann.create(request);
  await okay(bo.join(old));
  await during({ old, ann, bo });
  await okay(bo.post(`/tables/${old}/resign`));
  if (request.game === "words") await okay(ann.move(old, { type: "close" }));
  const next = await okay(ann.post(`/tables/${old}/rematch`));
  return { old, id: next.id, next, ann, bo };
}

const chatOf = async (player, id) =>
  (await okay(player.get(`/tables/${id}/chat`))).messages.map(({ name, text }) => `${name}: ${text}`);

describe("a rematch is an offer", () => {
  test.for([
    ["asks for it too", ({ old, bo }) => bo.post(`/tables/${old}/rematch`)],
    ["joins it", ({ id, bo }) => bo.join(id)],
  ])("with no deadline until the other player %s", async ([, accept]) => {
    const made = await offer();
    const { id, next, bo } = made;
    expect(next).toMatchObject({ waitingOn: [1], invited: [1], deadline: null });
    travel(10 * DAY);
    expect(await bo.table(id)).toMatchObject({ late: null, deadline: null });
    expect((await okay(bo.get("/me/tables"))).tables[0]).toMatchObject({ id, invited: true });
    const accepted = await okay(accept(made));
    expect(accepted.invited).toEqual([]);
    expect(accepted.deadline - accepted.now).toBeGreaterThan(2.9 * DAY);
  });

  test("which a move accepts, and which cannot then be declined or withdrawn", async () => {
    const { id, ann, bo } = await offer({ game: "words", seats: [ME, OPEN] });
    expect((await okay(bo.move(id, { type: "start" }))).invited).toEqual([]);
    expect(await refusal(bo.post(`/tables/${id}/decline`))).toBe("403 not-allowed");
    expect(await refusal(ann.delete(`/tables/${id}`))).toBe("403 not-allowed");
  });

  test("that can be declined, at no cost, and both tables then say so", async () => {
    const { old, id, ann, bo } = await offer();
    expect(await refusal(ann.post(`/tables/${id}/decline`))).toBe("403 not-allowed");
    for (const _ of [1, 2]) await okay(bo.post(`/tables/${id}/decline`));
    expect(await ann.table(id)).toMatchObject({
      result: null,
      departures: [null, "declined"],
      seats: [{ name: "Ann" }, OPEN],
    });
    expect((await ann.table(old)).rematch).toEqual({ id, seat: 0, declined: [1] });
    expect((await okay(bo.get("/me/tables"))).tables.map((row) => row.id)).not.toContain(id);
    await okay(ann.post(`/tables/${id}/resign`));
    expect(verifyReplay(findListing("pool").game, await okay(ann.get(`/tables/${id}/replay`))).ok).toBe(true);
  });

  test("and a table that was joined by its link is not", async () => {
    const [ann, bo] = [await newPlayer(), await newPlayer()];
    const { id } = await ann.create({ game: "pool" });
    await okay(bo.join(id));
    expect(await refusal(bo.post(`/tables/${id}/decline`))).toBe("403 not-allowed");
  });

  test("that can be withdrawn, and made again by either player", async () => {
    const { old, id, ann, bo } = await offer();
    await okay(ann.delete(`/tables/${id}`));
    expect((await bo.table(old)).rematch).toBeNull();
    expect((await okay(bo.get("/me/tables"))).tables.map((row) => row.id)).not.toContain(id);
    expect(await okay(bo.post(`/tables/${old}/rematch`))).toMatchObject({ you: [1], invited: [0] });
  });

  test("whose live round cannot start the clock of someone who has not come", async () => {
    const live = { game: "words", options: { pace: "live" }, seats: [ME, OPEN] };
    const start = ({ id, ann }) => ann.move(id, { type: "start" });
    const [first, second] = [await offer(live), await offer(live)];
    expect((await start(first)).body.error?.reason).toBe("table.not-come");
    await first.bo.socket(first.id);
    expect(await okay(start(first))).toMatchObject({ waitingOn: [0, 1], invited: [] });

    await okay(second.ann.put(`/tables/${second.id}/seats/1`, OPEN));
    expect(await okay(start(second))).toMatchObject({ waitingOn: [0], departures: [null, "absent"] });
    expect((await okay(second.bo.join(second.id))).you).toEqual([1]);
  });
});

test("chat follows to a rematch, for those who could read it", async () => {
  const { old, id, ann, bo } = await offer({ game: "words", seats: [ME, OPEN, OPEN] }, ({ old, ann }) =>
    okay(ann.post(`/tables/${old}/chat`, { text: "Again?" })),
  );
  await okay(bo.post(`/tables/${old}/chat`, { text: "Coming" }));
  expect(await chatOf(ann, id)).toEqual(["Ann: Again?", "Bo: Coming"]);
  const cy = await newPlayer();
  await okay(cy.join(id));
  expect(await chatOf(cy, id)).toEqual([]);
  await okay(bo.delete("/me"));
  await expect.poll(() => chatOf(ann, id)).toEqual(["Ann: Again?"]);
});

describe("the tally belongs to people", () => {
  test("so it starts again against a newcomer", async () => {
    const { id, next, ann, bo } = await offer();
    expect(next.series).toEqual({ games: 1, wins: [1, 0] });
    await okay(ann.put(`/tables/${id}/seats/1`, OPEN));
    await okay((await newPlayer()).join(id));
    expect((await bo.table(id)).series).toEqual({ games: 0, wins: [0, 0] });
  });

  test("so a computer that comes first takes nothing from the better of two friends", async () => {
    const [ann, bo] = [await newPlayer(), await newPlayer()];
    const { id } = await ann.create({ seats: [ME, bot(2), OPEN, bot(2)], options: { turns: 6 } });
    await okay(bo.join(id));
    await okay(bo.post(`/tables/${id}/resign`));
    await okay(ann.post(`/tables/${id}/resign`));
    await runAlarm(id);
    const { result, series } = await playOut(id, [ann]);
    expect([result.places[0], result.places[2]]).toEqual([3, 4]);
    expect(series).toEqual({ games: 1, wins: [1, 0, 0, 0] });
  });
});
