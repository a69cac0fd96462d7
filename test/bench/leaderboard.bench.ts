import { drizzle } from "drizzle-orm/d1";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { writeCursor } from "#lib/cursor.ts";
import { bandOf, findLeaderboard } from "../../worker/leaderboards/leaderboards.ts";
import { readLeaderboard } from "../../worker/leaderboards/reading.ts";
import { newPlayer } from "../program/client.ts";
import { openD1 } from "../soak/faults/outage.ts";
import { Server } from "../support/server.ts";
import { median, timed } from "./measure.ts";

export const description = "A leaderboard of a million scores against one of a thousand";
export const long = false;

const board = findLeaderboard("spheres-solo");
const [, HIGHEST] = board.usual;
const PLACES = { "first page": 0, "a page halfway down": 0.5, "a page near the foot": 0.95 };

/** Each score is another player's, from the highest down. The viewer is nine tenths of the way down. */
function fill(data, viewerId, count) {
  const db = openD1(data);
  db.exec("BEGIN");
  const addPlayer = db.prepare(
    "INSERT OR IGNORE INTO players (id, name, created_at) VALUES (?, 'Player', 0)",
  );
  const addBest = db.prepare("INSERT INTO bests VALUES (?, ?, 'TABLE', ?, 0, ?, ?, 0, 'all')");
  for (let i = 0; i < count; i++) {
    const id = i === 0.9 * count ? viewerId : `P${String(i).padStart(9, "0")}`;
    const value = Math.round(HIGHEST * (1 - i / count));
    addPlayer.run(id);
    addBest.run(id, board.id, -value, i, bandOf(board, value));
  }
  db.exec("COMMIT");
  db.close();
}

function cursorAt(share, count) {
  const i = share * count;
  return i === 0 ? "" : writeCursor([-Math.round(HIGHEST * (1 - share)), 0, i, "Q", i, i]);
}

/** The most rows that any of the pages reads, by D1's own count. */
async function mostRows(data, viewerId, count) {
  const options = {
    modules: true,
    script: "",
    cf: false,
    d1Databases: ["DB"],
    resourcePersistencePath: data,
  };
  const miniflare = new Miniflare(convertV4MiniflareOptions(options));
  try {
    const d1 = await miniflare.getD1Database("DB");
    let most = 0;
    for (const share of Object.values(PLACES)) {
      const statements = [];
      const prepare = (sql) => ({
        bind: (...values) => statements[statements.push(d1.prepare(sql).bind(...values)) - 1],
      });
      const db = drizzle({ prepare, batch: (batch) => d1.batch(batch) });
      await readLeaderboard(db, { board, period: "all" }, viewerId, cursorAt(share, count));
      most = Math.max(
        most,
        (await d1.batch(statements)).reduce((sum, { meta }) => sum + meta.rows_read, 0),
      );
    }
    return most;
  } finally {
    await miniflare.dispose();
  }
}

export async function run(report) {
  const servers = [await Server.start(), await Server.start()];
  try {
    const readers = [];
    for (const [i, count] of [1000, 1_000_000].entries()) {
      const viewer = await newPlayer(servers[i].url);
      await servers[i].kill();
      fill(servers[i].data, viewer.id, count);
      const value = await mostRows(servers[i].data, viewer.id, count);
      report({
        label: `Rows for a page and your place, of ${count.toLocaleString("en")}`,
        value,
        unit: "rows",
        target: { atMost: 200 },
      });
      await servers[i].restart();
      readers.push(async (share) => {
        const { entries, you } = await viewer.get(
          `/leaderboards/${board.id}?cursor=${cursorAt(share, count)}`,
        );
        if (entries.length !== 25 || you.topPercent < 90) throw new Error("The page is wrong.");
      });
    }
    for (const [place, share] of Object.entries(PLACES)) {
      const times = readers.map(() => []);
      for (let n = 0; n < 100; n++) {
        for (const [i, read] of readers.entries()) times[i].push(await timed(() => read(share)));
      }
      const [few, many] = times.map(median);
      report({ label: `Of a thousand: ${place}`, value: few, unit: "ms" });
      report({
        label: "Of a million, against that",
        value: many / few,
        unit: "times",
        target: { atMost: 2 },
      });
    }
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}
