import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { client, newPlayer, ORIGIN, okay, refusal, request, stranger } from "../client.ts";
import { duel, ME, OPEN, travel } from "../tables.ts";

const cookieOf = (answer) => answer.headers.get("Set-Cookie");

describe("names", () => {
  test.each([
    ["is trimmed", "  Ann \n", "Ann"],
    ["is normalised", "Zoe\u0308", "Zo\u00eb"],
    ["has its spaces folded", "Ann \u00a0 Lee", "Ann Lee"],
    ["may be in any script", "李小龍 مريم", "李小龍 مريم"],
    ["may have 24 characters of several code points", "👍🏽".repeat(24), "👍🏽".repeat(24)],
    ["may look like markup or SQL", `<b>'); DROP--"`, `<b>'); DROP--"`],
  ])("a name %s", async (_, typed, stored) => {
    const player = await newPlayer(typed);
    expect((await okay(player.get("/me"))).player).toEqual({ id: player.id, name: stored });
  });

  test.each([
    ["nothing", ""],
    ["only spaces", "   "],
    ["only invisible characters", "\u200b\u3164"],
    ["25 characters", "a".repeat(25)],
    ["a control character", "An\u0000n"],
    ["a line break", "An\nn"],
    ["a direction override", "An\u202en"],
    ["half a surrogate pair", "An\ud800n"],
    ["a tower of marks", `a${"\u0301".repeat(200)}`],
    ["a number", 7],
  ])("a name that is %s is refused", async (_, name) => {
    expect(await refusal(stranger.post("/players", { name }))).toBe("400 invalid");
  });

  test.each([
    "Fukuda",
    "Ms Cummings",
    "Dick",
    "Cassandra",
    "Phúc",
    "Scunthorpe Sam",
    "Hancock",
    "Assunta",
    "Yamashita",
    "Harshit",
    "Nazir",
    "Shitij",
    "Annalisa",
    "György",
    "Anushka",
    "Fu",
    "Player 455",
    "Assmann",
    "Niggemann",
    "Shi T",
    "Ana L",
    "Титов",
    "Badcock",
    "Alexx",
    "Niger",
  ])("the real name %s is accepted", async (name) => {
    expect((await newPlayer(name)).name).toBe(name);
  });

  test.each([
    "fuck",
    "Dickhead",
    "sh1t",
    "Fukuda fuck",
    "fu\u200bck",
    "ｆｕｃｋ",
    "fuuuck",
    "f*ck",
    "s.h.i.t",
    "fu ck",
    "a55hole",
    "BigShit99",
    "shіt",
    "bullshit",
    "xxfuckxx",
    "n1gger",
    "Mr Cunt",
    "bitches",
    "sh1t!",
    "f**k",
    "shitt",
    "niigger",
    "xXshitXx",
    "sonofabitch",
  ])("the name %s is refused", async (name) => {
    expect(await refusal(stranger.post("/players", { name }))).toBe("400 invalid");
  });

  test("a new name reaches tables and open sockets", async () => {
    const { id, ann, bo } = await duel();
    const socket = await bo.socket(id);
    await okay(ann.patch("/me", { name: "Annie" }));
    expect((await bo.table(id)).seats[0].name).toBe("Annie");
    await socket.heard(({ table }) => table.seats[2].name === "Annie");
    expect((await okay(bo.get("/me/tables"))).tables[0].seats[0].name).toBe("Annie");
  });
});

describe("identity", () => {
  test("the cookie is HttpOnly, Lax and Secure, lasts 400 days and holds the token", async () => {
    const answer = await stranger.post("/players", { name: "Ann" });
    expect(answer.status).toBe(201);
    expect(cookieOf(answer).split("; ").sort()).toEqual(
      [
        `parlour=${answer.body.token}`,
        "HttpOnly",
        "Max-Age=34560000",
        "Path=/",
        "SameSite=Lax",
        "Secure",
      ].sort(),
    );
  });

  test("the cookie is renewed with use", async () => {
    const ann = await newPlayer();
    const use = () => request("GET", "/api/me/tables", { headers: { Cookie: `parlour=${ann.token}` } });
    expect(cookieOf(await use())).toBeNull();
    travel(25 * 3_600_000);
    expect(cookieOf(await use())).toContain("Max-Age=34560000");
  });

  test("D1 holds no token", async () => {
    const ann = await newPlayer();
    const { results } = await env.DB.prepare("SELECT * FROM devices WHERE player_id = ?").bind(ann.id).all();
    expect(results).toHaveLength(1);
    expect(JSON.stringify(results)).not.toContain(ann.token);
  });

  test("no token, or an unknown one, is 401", async () => {
    expect(await refusal(stranger.get("/me"))).toBe("401 no-identity");
    expect(await refusal(client("nonsense").get("/me"))).toBe("401 no-identity");
  });

  test("a dead cookie can still watch", async () => {
    const { id } = await duel();
    const table = await okay(request("GET", `/api/tables/${id}`, { headers: { Cookie: "parlour=dead" } }));
    expect(table.you).toEqual([]);
  });

  test("another site's page can neither write with the cookie, replace it, nor open a socket", async () => {
    const ann = await newPlayer();
    const { id } = await ann.create({ seats: [ME, OPEN, OPEN, OPEN] });
    const from = (Origin) => ({ Cookie: `parlour=${ann.token}`, Origin });
    const headers = from("https://elsewhere.test");
    const move = { id: "1", move: { square: 0 } };
    expect(await refusal(request("POST", `/api/tables/${id}/moves`, { headers, body: move }))).toBe(
      "403 wrong-origin",
    );
    expect(
      await refusal(request("POST", "/api/players", { headers: from("null"), body: { name: "X" } })),
    ).toBe("403 wrong-origin");
    const upgrade = { headers: { ...headers, Upgrade: "websocket" } };
    expect(await refusal(request("GET", `/api/tables/${id}/socket`, upgrade))).toBe("403 wrong-origin");
    expect(
      (await okay(request("POST", `/api/tables/${id}/moves`, { headers: from(ORIGIN), body: move }))).version,
    ).toBe(1);
  });
});

describe("rate limits", () => {
  const from = (address) => ({ "CF-Connecting-IP": address });
  const signUp = (address) =>
    request("POST", "/api/players", { body: { name: "Pupil" }, headers: from(address) });

  test("thirty people behind one address each make a player and two tables", async () => {
    for (let i = 0; i < 30; i++) {
      const { token } = await okay(signUp("198.51.100.1"));
      const create = () =>
        request("POST", "/api/tables", { token, body: { game: "spheres" }, headers: from("198.51.100.1") });
      expect([(await create()).status, (await create()).status]).toEqual([201, 201]);
    }
  });

  test("the ninety-first player from one IPv6 network is refused, and other networks are not", async () => {
    const answers = await Promise.all(
      Array.from({ length: 91 }, (_, i) => signUp(`2001:db8::${i.toString(16)}`)),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([...Array(90).fill(201), 429]);
    expect((await signUp("2001:db8:0:1::1")).status).toBe(201);
  });

  test("a flood of tables from one address is refused", async () => {
    // Two players, so that it is the address's rate that is met, and not one player's allowance.
    const players = [await newPlayer(), await newPlayer()];
    const body = { game: "spheres", id: "the same table" };
    const create = (_, i) =>
      request("POST", "/api/tables", { token: players[i % 2].token, body, headers: from("198.51.100.2") });
    const statuses = (await Promise.all(Array.from({ length: 220 }, create))).map(({ status }) => status);
    expect(statuses.filter((status) => status === 201).length).toBeGreaterThanOrEqual(180);
    expect(statuses).toContain(429);
  });
});
