import { describe, expect, test } from "vitest";
import { client, newPlayer, okay, refusal, request, stranger } from "../client.ts";
import { duel, ME, OPEN, travel } from "../tables.ts";

const redeem = (code) => stranger.post("/devices", { code });
const linkOf = (player) => okay(player.post("/me/device-links"));
const secondDevice = async (player) => client((await okay(redeem((await linkOf(player)).code))).token);

describe("a device link", () => {
  test("signs in another device, typed in any way, and opening it spends nothing", async () => {
    const { id, ann } = await duel();
    const { code, url, expiresAt } = await linkOf(ann);
    expect(url).toBe(`https://parlour.test/sign-in#${code}`);
    expect(expiresAt - Date.now()).toBeCloseTo(600_000, -4);
    expect((await request("GET", url.replace("https://parlour.test", ""))).status).toBe(200);
    const answer = await redeem(
      ` ${code.toLowerCase().replaceAll("-", " ").replaceAll("0", "o").replaceAll("1", "l")} `,
    );
    expect([answer.status, answer.body.player]).toEqual([201, { id: ann.id, name: "Ann" }]);
    await okay(client(answer.body.token).move(id, { square: 0 }));
  });

  test("tried ten times at once signs in one device", async () => {
    const ann = await newPlayer();
    const { code } = await linkOf(ann);
    const answers = await Promise.all(Array.from({ length: 10 }, () => refusal(redeem(code))));
    expect(answers.sort()).toEqual(["201 undefined", ...Array(9).fill("403 code-used")]);
    expect((await okay(ann.get("/me/devices"))).devices).toHaveLength(2);
  });

  test("that has expired, or is mistyped, says which", async () => {
    const ann = await newPlayer();
    const { code } = await linkOf(ann);
    expect(await refusal(redeem(code.slice(1)))).toBe("400 code-mistyped");
    expect(await refusal(redeem("2222-2222-2222"))).toBe("404 code-unknown");
    travel(600_001);
    expect(await refusal(redeem(code))).toBe("403 code-expired");
    expect((await okay(ann.get("/me/devices"))).devices).toHaveLength(1);
  });

  test("cannot be guessed at more than forty times", async () => {
    const guess = () =>
      request("POST", "/api/devices", {
        body: { code: "2222-2222-2222" },
        headers: { "CF-Connecting-IP": "198.51.100.9" },
      });
    const answers = await Promise.all(Array.from({ length: 41 }, guess));
    expect(answers.map(({ status }) => status).sort()).toEqual([...Array(40).fill(404), 429]);
  });
});

test("a recovery code works any number of times, years later, until it is replaced", async () => {
  const ann = await newPlayer();
  const { code } = await okay(ann.post("/me/recovery-code"));
  travel(1000 * 86_400_000);
  for (let twice = 0; twice < 2; twice++) expect((await okay(redeem(code))).player.id).toBe(ann.id);
  expect((await okay(ann.get("/me/devices"))).hasRecoveryCode).toBe(true);
  await okay(ann.post("/me/recovery-code"));
  expect(await refusal(redeem(code))).toBe("404 code-unknown");
});

describe("signing a device out", () => {
  const otherDeviceId = async (player) =>
    (await okay(player.get("/me/devices"))).devices.find(({ current }) => !current).id;

  test("ends its token and its sockets, and leaves the others", async () => {
    const { id, ann, bo } = await duel();
    const phone = await secondDevice(ann);
    const [kept, lost] = [await ann.socket(id), await phone.socket(id)];
    expect(await refusal(bo.delete(`/me/devices/${await otherDeviceId(ann)}`))).toBe("404 not-found");
    expect((await ann.delete(`/me/devices/${await otherDeviceId(ann)}`)).status).toBe(204);
    expect(await refusal(phone.get("/me"))).toBe("401 no-identity");
    await expect.poll(() => lost.closedWith).toBe(1012);
    expect((await kept.move({ square: 0 })).table.version).toBe(1);
  });

  test("while it only watched gives it no seat that the player takes later", async () => {
    const [ann, bo] = [await newPlayer(), await newPlayer()];
    const { id } = await ann.create({ seats: [OPEN, ME, ME, ME] });
    const socket = await (await secondDevice(bo)).socket(id);
    await bo.delete(`/me/devices/${await otherDeviceId(bo)}`);
    await okay(bo.join(id));
    await expect.poll(() => socket.closedWith).toBe(1012);
    expect(socket.messages.flatMap(({ table }) => table.you)).toEqual([]);
  });
});

test("a browser keeps every player who signs in, and switches between them", async () => {
  const jar = new Map();
  async function browse(method, path, body) {
    const headers = { Cookie: [...jar].map((pair) => pair.join("=")).join("; ") };
    const answer = await request(method, `/api${path}`, { body, headers });
    for (const cookie of answer.headers.getSetCookie()) jar.set(...cookie.split(";")[0].split("="));
    return answer;
  }
  const { player: mum } = await okay(browse("POST", "/players", { name: "Mum" }));
  await okay(browse("POST", "/players", { name: "Kid" }));
  await okay(browse("POST", "/devices", { code: (await linkOf(await newPlayer("Gran"))).code }));
  const names = async () => (await okay(browse("GET", "/browser/players"))).players.map(({ name }) => name);
  expect(await names()).toEqual(["Gran", "Kid", "Mum"]);

  expect(await refusal(browse("PUT", "/browser/player", { id: (await newPlayer()).id }))).toBe(
    "404 not-found",
  );
  await okay(browse("PUT", "/browser/player", { id: mum.id }));
  expect((await okay(browse("GET", "/me"))).player).toEqual(mum);
  await browse("DELETE", "/me");
  expect([await refusal(browse("GET", "/me")), await names()]).toEqual(["401 no-identity", ["Gran", "Kid"]]);
});
