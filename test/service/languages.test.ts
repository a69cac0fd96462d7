import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { app } from "../../worker/api/app.ts";
import { newPlayer, ORIGIN, okay } from "./client.ts";
import { mockPushService } from "./push-service.ts";
import { duel, runAlarm } from "./tables.ts";

test("each device is told in its own language, and in a new one once it has changed", async () => {
  const subscribe = mockPushService();
  const { id, ann, bo } = await duel();
  const [hers, his] = [await subscribe(ann), await subscribe(bo)];
  const speak = async (player, browser, language) =>
    expect((await player.put("/me/push", { ...browser.json, language })).status).toBe(204);
  const move = async (player, square) => {
    await okay(player.move(id, { square }));
    await runAlarm(id);
  };
  await speak(ann, hers, "es");
  await speak(bo, his, "de");
  await move(ann, 0);
  await move(bo, 1);
  await speak(bo, his, "fr");
  await move(ann, 2);
  await okay(bo.post("/me/push/test"));
  expect(hers.notices).toMatchObject([
    { title: "Te toca en Esferas", body: "Para Ann. Con Bo.", reason: "notice.turn" },
  ]);
  expect(his.titles()).toEqual([
    "Du bist dran bei Sphären",
    "Sphères\u00a0: à toi de jouer",
    "Les notifications fonctionnent",
  ]);
  expect((await okay(bo.get("/me/export"))).subscriptions).toMatchObject([{ language: "fr" }]);
});

test("an unknown language is refused by name, and the subscription stays as it was", async () => {
  const ann = await newPlayer();
  const browser = await mockPushService()(ann);
  const { status, body } = await ann.put("/me/push", { ...browser.json, language: "tlh" });
  expect([status, body.error]).toMatchObject([
    400,
    { reason: "request.unknown-language", message: expect.stringContaining('no language "tlh"') },
  ]);
  expect(await okay(ann.get("/me/push"))).toMatchObject({ endpoint: browser.json.endpoint, language: "en" });
});

test.each([
  ["?lang=de", "fr", "Ann lädt dich zu Sphären ein"],
  ["?lang=de).", "", "Ann lädt dich zu Sphären ein"],
  ["", "fi, de;q=0.5, es-MX;q=0.8", "Ann te invita a una partida de Esferas"],
  ["?lang=constructor", "fi", "Ann invites you to play Spheres"],
])("a link ending in '%s', fetched for '%s', is previewed as: %s", async (query, accepted, title) => {
  const { id } = await (await newPlayer("Ann")).create({});
  const page = await app.request(
    `${ORIGIN}/t/${id}${query}`,
    { headers: { "Accept-Language": accepted } },
    env,
  );
  expect(await page.text()).toContain(`property="og:title" content="${title}"`);
});
