import { createRandom } from "#games/contract/random.ts";
import { client, newPlayer, openSocket } from "../program/client.ts";
import { play, seatTwo, TABLES_FOR_TWO } from "../program/moves.ts";
import { profiledRig } from "./rigs/profiled.ts";

export const description = "The Worker's own CPU for its heaviest requests, once it is warm";
export const long = false;

const TOKEN = "operator";
/** Each request is made so many times to warm up, and as many again to be measured. Long ones are made fewer. */
const REPEATS = { short: 25, long: 6 };
const ENTRIES = 1200;

/** Practice in which every move places a full set of balls, with a full chat. */
async function longTable(player) {
  const { id } = await player.post("/tables", { game: "pool", options: { mode: "practice" } });
  const balls = Array.from({ length: 15 }, (_, i) => ({
    colour: i ? "red" : "white",
    x: 100 + 80 * i + 1 / 3,
    y: 400 + 1 / 3,
  }));
  const socket = await openSocket(player, id);
  for (let n = 0; n < ENTRIES; n++) {
    await new Promise((resolve, reject) => {
      socket.onmessage = ({ data }) => (JSON.parse(data).ack ? resolve(data) : reject(new Error(data)));
      socket.send(
        JSON.stringify({ type: "move", id: crypto.randomUUID(), move: { type: "arrange", balls } }),
      );
    });
  }
  socket.close();
  const say = () => player.post(`/tables/${id}/chat`, { text: "é".repeat(500) });
  for (let n = 0; n < 100; n++) await Promise.all(Array.from({ length: 10 }, say));
  return id;
}

async function measure(rig, report, label, token, method, path, body) {
  const request = { method, headers: { Authorization: `Bearer ${token}` }, body: JSON.stringify(body) };
  let bytes = 0;
  async function repeat(times) {
    for (let n = 0; n < times; n++) {
      const response = await fetch(`${rig.url}${path.startsWith("/t/") ? "" : "/api"}${path}`, request);
      bytes = (await response.arrayBuffer()).byteLength + (request.body?.length ?? 0);
      if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}.`);
    }
  }
  await repeat(1);
  const times = bytes > 100_000 ? REPEATS.long : REPEATS.short;
  await repeat(times);
  const value = (await rig.cpuOf(() => repeat(times))) / times;
  report({ label: `${label} (${Math.ceil(bytes / 1024)} KB)`, value, unit: "ms", target: { atMost: 5 } });
}

/** Gives the backup's pages. */
async function measureReading(rig, report) {
  const operator = client(rig.url, TOKEN);
  const players = [await newPlayer(rig.url), await newPlayer(rig.url)];
  const others = [];
  while (others.length < 250)
    others.push(...(await Promise.all(Array.from({ length: 10 }, () => newPlayer(rig.url)))));
  const club = await players[0].post("/clubs", { name: "The Oaks" });
  for (const member of [players[1], ...others.slice(0, 198)])
    await member.post("/clubs/join", { invite: club.invite });
  for (const host of others.slice(0, 10)) {
    for (const table of TABLES_FOR_TWO) await host.post("/tables", { ...table, listed: true });
  }
  const random = createRandom("cpu");
  for (let n = 0; n < 24; n++) await play(await seatTwo(players, TABLES_FOR_TWO[n % 4]), players, random, 2);
  const id = await longTable(players[0]);
  const spheres = await seatTwo(players, TABLES_FOR_TWO[0]);
  await play(spheres, players, random);

  const pages = [];
  for (const part of (await operator.post("/admin/backup")).parts) {
    for (let cursor = ""; cursor !== null; ) {
      const path = `/admin/backup/${part}?cursor=${cursor}`;
      const { items, cursor: next } = await operator.get(path);
      pages.push({ path, page: { part, items }, size: JSON.stringify(items).length });
      cursor = next;
    }
  }
  const largest = (part) => pages.filter(({ page }) => page.part === part).sort((a, b) => b.size - a.size)[0];
  const { token } = players[0];
  for (const request of [
    ["A table", token, "GET", `/tables/${id}`],
    ["A visit to it", token, "GET", `/tables/${id}/visit`],
    ["Its page", token, "GET", `/t/${id}`],
    ["An inbox", token, "GET", "/me/tables"],
    ["Home, with a full lobby", token, "GET", "/home"],
    ["A full club's page", token, "GET", `/clubs/${club.id}/page`],
    ["Your people, in that club", token, "GET", "/me/people"],
    ["A leaderboard", token, "GET", "/leaderboards/spheres-rating"],
    ["A profile", token, "GET", `/players/${players[0].id}`],
    ["A game's placement", token, "GET", `/tables/${spheres}/landing`],
    ["A new table", players[1].token, "POST", "/tables", { game: "words" }],
    ["A page of a log", token, "GET", `/tables/${id}/moves`],
    ["A long replay", token, "GET", `/tables/${id}/replay`],
    ["A full chat", token, "GET", `/tables/${id}/chat`],
    ["A page of an export", token, "GET", "/me/export"],
    ["The operator's overview", TOKEN, "GET", "/admin/overview"],
    ["A page of sign-in links", TOKEN, "POST", "/admin/sign-in-links", {}],
    ["A leaderboard as CSV", TOKEN, "GET", "/admin/leaderboards/spheres-rating/csv"],
    ["Backing up a page of rows", TOKEN, "GET", largest("devices").path],
    ["Backing up a page of tables", TOKEN, "GET", largest("matches").path],
  ])
    await measure(rig, report, ...request);
  return {
    rows: largest("devices").page,
    tables: pages.map(({ page }) => page).filter(({ part }) => part === "matches"),
    largest: largest("matches").page,
  };
}

async function measureRestoring(rig, report, { rows, tables, largest }) {
  const operator = client(rig.url, TOKEN);
  const path = "/admin/restore/steps";
  await operator.post("/admin/restore", { backup: "bench", migrations: [] });
  await measure(rig, report, "Restoring a page of rows", TOKEN, "PUT", path, { step: 0, ...rows });
  for (const page of tables) await operator.call("PUT", path, { step: 0, ...page });
  await measure(rig, report, "Restoring a page of tables", TOKEN, "PUT", path, { step: 0, ...largest });
}

export async function run(report) {
  const from = await profiledRig(TOKEN);
  const pages = await measureReading(from, report).finally(from.stop);
  const to = await profiledRig(TOKEN);
  await measureRestoring(to, report, pages).finally(to.stop);
}
