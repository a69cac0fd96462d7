// Usage: node test/released/make.ts. Keeps what this version stores and answers, in a folder named for it.
// Run it once for each release. A folder is never made again: every later version is tested against it.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createRandom } from "#games/contract/random.ts";
import { toFile, toFragment } from "../../client/games/pool/practice/position-file.ts";
import { TRICKS } from "../../client/games/pool/practice/tricks.ts";
import { build } from "../../scripts/build/build.ts";
import { layout } from "../../scripts/build/layout.ts";
import { ROOT } from "../../scripts/project.ts";
import { newPlayer, until } from "../program/client.ts";
import { play, seatTwo, TABLES_FOR_TWO } from "../program/moves.ts";
import { Server } from "../support/server.ts";

/** Games in progress are played a century on, so that no clock in them has run out when a test opens them. */
const CENTURY_ON = "{ const { now } = Date; Date.now = () => now() + 3155760000000; }\n";
const DELIVERY_MS = 3000;

const [ME, OPEN] = [{ kind: "me" }, { kind: "open" }];
const TABLES = [
  ...TABLES_FOR_TWO,
  { game: "spheres", options: { duel: true, turns: 3 }, turnHours: 0 },
  { game: "pool", options: { variant: "nine-ball" }, turnHours: 0 },
  { game: "words", options: { language: "es" }, seats: [ME, OPEN] },
  { game: "hopper", options: { mode: "endless" }, seats: [ME, OPEN] },
];

const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const folder = join(import.meta.dirname, version);
mkdirSync(folder);

const copy = mkdtempSync(join(tmpdir(), "parlour-"));
cpSync(await build(), copy, { recursive: true });
const env = { ADMIN_TOKEN: "operator", PARLOUR_BUILD: copy };
const server = await Server.start({ env });
const random = createRandom(version);
const players = [await newPlayer(server.url, "Ann"), await newPlayer(server.url, "Bo")];
const [ann, bo] = players;

const club = await ann.post("/clubs", { name: "The Oaks" });
await bo.post("/clubs/join", { invite: club.invite });

/** Gives its id and its final's. */
async function startKnockout() {
  const request = { name: "Cup", game: "spheres", format: "knockout", club: club.id };
  const { id } = await ann.post("/tournaments", request);
  for (const player of players) await player.post(`/tournaments/${id}/join`);
  await ann.post(`/tournaments/${id}/start`);
  const findFinal = async () => (await ann.get(`/tournaments/${id}`)).rounds[0]?.matches[0].tableId;
  return { id, final: await until(findFinal, "the final") };
}

const cup = await startKnockout();
await bo.post(`/tables/${cup.final}/resign`);

const finished = [];
for (const request of TABLES) finished.push(await seatTwo(players, request));
const { boards } = await ann.get("/leaderboards");
finished.push((await ann.post("/tables", { game: "spheres", ...boards[0].play })).id);
for (const id of finished) await play(id, players, random);
await ann.post(`/tables/${finished[0]}/chat`, { text: "Good game" });
const { code: recoveryCode } = await ann.post("/me/recovery-code");
await sleep(DELIVERY_MS);

const worker = join(layout(copy).worker, "index.js");
writeFileSync(worker, CENTURY_ON + readFileSync(worker, "utf8"));
await server.restart();
const inPlay = [];
for (const request of TABLES) inPlay.push(await seatTwo(players, request));
for (const id of inPlay) await play(id, players, random, 3);
const runningCup = await startKnockout();
inPlay.push(runningCup.final);
const invitation = await ann.post("/tables", {
  game: "pool",
  seats: [ME, { kind: "invited", playerId: bo.id }],
});
await sleep(DELIVERY_MS);

const answers = {};
for (const path of [
  "/me",
  "/me/push",
  "/me/tables",
  "/me/clubs",
  `/clubs/${club.id}/standings?period=all`,
  ...[cup, runningCup].map(({ id }) => `/tournaments/${id}`),
  `/tables/${invitation.id}`,
  `/players/${players[1].id}`,
  `/tables/${finished[0]}/chat`,
  ...boards.map(({ id }) => `/leaderboards/${id}`),
  ...finished.flatMap((id) => [`/tables/${id}`, `/tables/${id}/replay`]),
  ...inPlay.flatMap((id) => [`/tables/${id}`, `/tables/${id}/moves`]),
]) {
  const { now: _, ...answer } = await ann.get(path);
  // A link names the server's port, a restore is a revision of a tournament, and a match's clocks run.
  if (path.startsWith("/tournaments/")) Object.assign(answer, { url: undefined, revision: undefined });
  if (answer.context?.waited) answer.context.waited = undefined;
  answers[path] = answer;
}
const save = (name, value) => writeFileSync(join(folder, name), `${JSON.stringify(value)}\n`);
save("install.json", {
  players: players.map(({ id, token }) => ({ id, token })),
  recoveryCode,
  inPlay,
  answers,
});
const [{ balls, stroke }] = TRICKS;
save("position.json", {
  layout: { balls, stroke },
  file: toFile({ balls, stroke }),
  link: toFragment({ balls, stroke }),
});
save("openapi.json", await ann.get("/openapi.json"));
execFileSync(
  process.execPath,
  [join(ROOT, "scripts/parlour.ts"), "backup", server.url, join(folder, "backup.jsonl")],
  {
    env: { ...process.env, ...env },
  },
);
await server.kill();
execFileSync("tar", ["-czf", join(folder, "data.tar.gz"), "--numeric-owner", "-C", server.data, "."]);
await server.stop();
rmSync(copy, { recursive: true });
