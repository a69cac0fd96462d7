import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { newPlayer, okay, refusal, request, stranger } from "../client.ts";
import { mockPushService } from "../push-service.ts";
import { alarmOf, bot, duel, ME, playOut, runAlarm, stubOf, travel } from "../tables.ts";

const claim = (player, id, seat) => player.post(`/tables/${id}/claims`, { seat });
const judge = (player, id, claimant, approve) =>
  player.put(`/tables/${id}/claims/${claimant.id}`, { approve });
const say = (player, id, text, fields) => player.post(`/tables/${id}/chat`, { text, ...fields });
const chatOf = async (player, id) => (await okay(player.get(`/tables/${id}/chat`))).messages;

describe("cancelling", () => {
  test("removes a table that nobody has joined, even after a move", async () => {
    const ann = await newPlayer();
    const { id } = await ann.create();
    expect((await okay(ann.move(id, { square: 0 }))).cancellable).toBe(true);
    expect(await refusal((await newPlayer()).delete(`/tables/${id}`))).toBe("403 not-allowed");
    expect((await ann.delete(`/tables/${id}`)).status).toBe(204);
    expect(await refusal(ann.get(`/tables/${id}`))).toBe("404 no-such-table");
    expect([(await okay(ann.get("/me/tables"))).tables, await alarmOf(id)]).toEqual([[], null]);
  });

  test("is refused once someone has", async () => {
    const { id, ann } = await duel();
    expect(await refusal(ann.delete(`/tables/${id}`))).toBe("403 not-allowed");
  });
});

describe("a lost seat", () => {
  test("is given back when another player approves; the old holder is told, and can take it back", async () => {
    const { id, ann, bo } = await duel();
    await runAlarm(id);
    const browser = await mockPushService()(bo);
    const again = await newPlayer("Bo again");
    expect(await okay(claim(again, id, 1))).toMatchObject({
      you: [],
      claims: [{ seat: 1, displaced: false }],
    });
    expect([(await ann.table(id)).claims[0].name, (await stranger.table(id)).claims]).toEqual([
      "Bo again",
      [],
    ]);
    for (const player of [again, bo])
      expect(await refusal(judge(player, id, again, true))).toBe("403 not-allowed");

    await okay(judge(ann, id, again, true));
    await runAlarm(id);
    expect((await again.table(id)).you).toEqual([1, 3]);
    expect(await bo.table(id)).toMatchObject({ you: [], claims: [{ seat: 1, displaced: true }] });
    expect(browser.titles()).toEqual(["Your seat at Spheres was given to another browser"]);
    expect((await okay(bo.get("/me/tables"))).tables).toMatchObject([
      { id, claim: "displaced", yourTurn: false },
    ]);

    expect((await okay(claim(bo, id, 1))).you).toEqual([1, 3]);
    expect(await again.table(id)).toMatchObject({ you: [], claims: [] });
    expect((await okay(again.get("/me/tables"))).tables).toEqual([]);
  });

  test("stays where it is when the claim is refused, or there is nobody to vouch", async () => {
    const { id, ann, bo } = await duel();
    const chancer = await newPlayer();
    await okay(claim(chancer, id, 1));
    await okay(judge(bo, id, chancer, false));
    expect(await refusal(judge(ann, id, chancer, true))).toBe("404 not-found");
    expect(await refusal(claim(ann, id, 1))).toBe("403 not-allowed");
    expect(await refusal(claim(chancer, (await ann.create()).id, 0))).toBe("403 not-allowed");
  });
});

describe("chat", () => {
  test("is for seated players only, is kept as text, and makes no move stale", async () => {
    const { id, ann, bo } = await duel();
    const text = "<script>alert(1)</script>\n'; --";
    for (let twice = 0; twice < 2; twice++) await okay(say(ann, id, text, { id: "once" }));
    expect(await chatOf(bo, id)).toMatchObject([{ n: 1, seat: 0, name: "Ann", text }]);
    expect(await bo.table(id)).toMatchObject({ chat: 1, version: 0 });
    const watcher = await newPlayer();
    expect(await refusal(watcher.get(`/tables/${id}/chat`))).toBe("403 not-allowed");
    expect(await refusal(say(watcher, id, "Hello"))).toBe("403 not-allowed");
    expect((await watcher.table(id)).chat).toBe(0);
  });

  test("takes 500 characters and not 501, and ten messages at once and not eleven", async () => {
    const { id, ann } = await duel();
    for (const text of ["x".repeat(501), " ", "a\u0007", "a\u202eb"])
      expect(await refusal(say(ann, id, text))).toBe("400 invalid");
    const answers = await Promise.all(Array.from({ length: 11 }, () => say(ann, id, "🎱".repeat(500))));
    expect(answers.map(({ status }) => status).sort()).toEqual([...Array(10).fill(200), 429]);
  });

  test("holds a thousand messages and not one more", async () => {
    const { id, ann } = await duel();
    travel(0);
    await runInDurableObject(stubOf(id), async (table) => {
      for (let i = 0; i < 1000; i++) {
        travel(3000);
        expect((await table.say(ann.id, { text: "Again" })).ok).toBe(true);
      }
    });
    expect(await refusal(say(ann, id, "One more"))).toBe("422 chat-full");
  });
});

test("a table's link unfurls with the inviter's name as text, the game and its picture", async () => {
  const { id } = await (await newPlayer(`"><img src=x>&lt;`)).create();
  const { text } = await request("GET", `/t/${id}`);
  expect(text).toContain('content="&quot;&#62;&#60;img src=x&#62;&#38;lt; invites you to play Spheres"');
  expect(text).toContain('content="https://parlour.test/previews/spheres.jpg"');
});

describe("your data", () => {
  test("the export holds your account, moves and chat, and no secret and nobody else's chat", async () => {
    const { id, ann, bo } = await duel();
    await okay(ann.move(id, { square: 7 }));
    await okay(say(ann, id, "Mine"));
    await okay(say(bo, id, "Theirs"));
    const { body, text } = await ann.get("/me/export");
    expect(body).toMatchObject({
      player: { id: ann.id, name: "Ann" },
      devices: [{ label: "A program" }],
      tables: [{ table: { id }, moves: [{ move: { square: 7 } }], chat: [{ text: "Mine" }] }],
      cursor: null,
    });
    expect(text).not.toMatch(/Theirs|[0-9a-f]{64}/);
  });

  test("after deletion the name is in no response, games are resigned, and opponents' replays are whole", async () => {
    const gone = await newPlayer("Zebedee");
    const over = await duel({ options: { turns: 1 } }, [gone]);
    const { bo } = over;
    await playOut(over.id, [gone, bo]);
    const before = await okay(bo.get(`/tables/${over.id}/replay`));
    const playing = await duel(
      { seats: [ME, { kind: "open" }, { kind: "me", name: "Zebedee's cat" }, { kind: "open" }] },
      [gone, bo],
    );
    await okay(say(gone, playing.id, "Zebedee here"));
    const claimed = await duel({}, [bo]);
    await okay(claim(gone, claimed.id, 1));
    const solo = await gone.create({ seats: [ME, bot(3), bot(3), bot(3)] });
    await playOut(solo.id, [gone]);
    await runAlarm(solo.id);
    expect((await bo.get("/leaderboards/spheres-solo")).text).toContain("Zebedee");
    const socket = await gone.socket(playing.id);

    expect((await gone.delete("/me")).status).toBe(204);
    const ids = [over.id, playing.id, claimed.id, solo.id];
    const paths = ids.flatMap((id) =>
      ["", "/replay", "/moves", "/chat"].map((part) => `/api/tables/${id}${part}`),
    );
    for (const path of [
      ...paths,
      ...ids.map((id) => `/t/${id}`),
      "/api/me/tables",
      "/api/me/export",
      "/api/leaderboards/spheres-solo",
    ]) {
      expect((await request("GET", path, { token: bo.token })).text, path).not.toContain("Zebedee");
    }
    expect((await bo.table(playing.id)).seats[0]).toMatchObject({ resigned: true, playerId: null });
    expect(await okay(bo.get(`/tables/${over.id}/replay`))).toMatchObject({
      moves: before.moves,
      result: before.result,
    });
    expect(await refusal(gone.get("/me"))).toBe("401 no-identity");
    await expect.poll(() => socket.closedWith).toBe(1012);
  });

  test("a rename reaches more tables than one request may visit", async () => {
    const ann = await newPlayer("Ann");
    const tables = await Promise.all(Array.from({ length: 45 }, () => ann.create()));
    await okay(ann.patch("/me", { name: "Annie" }));
    await runDurableObjectAlarm(env.COURIERS.getByName(ann.id));
    const names = () => Promise.all(tables.map(async ({ id }) => (await stranger.table(id)).host.name));
    await expect.poll(names, { timeout: 10_000 }).toEqual(Array(45).fill("Annie"));
  });
});
