import { UNEXPLAINED } from "../soak/faults/install.ts";
import { MISHAP_NAMES } from "../soak/faults/network.ts";
import { ACTIONS } from "../soak/play/activities.ts";
import { AUDITS, soak } from "../soak/soak.ts";
import { Tally } from "../soak/tally.ts";

export const description = "all that people do, under faults; MOVES, SERVERS and SEED choose another run";
export const long = true;

const MOVES_A_KILL = 5000;
const PROGRESS_MS = 30_000;

const { SEED = "soak", MOVES = "1000000", SERVERS = "2" } = process.env;
const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

export async function run(report) {
  const [moves, servers] = [Number(MOVES), Number(SERVERS)];
  const kills = Math.ceil(moves / MOVES_A_KILL);
  const plan = {
    moves: moves / servers,
    kills: Math.max(2, Math.ceil(kills / servers)),
    evenings: { atOnce: 16, activities: 12 },
    lengths: [40, 400],
    mishaps: 0.04,
    patient: true,
  };
  // A server has one thread, and is down for seconds at each kill, so one alone would leave the machine half idle.
  const tallies = Array.from({ length: servers }, () => new Tally());
  const total = (what) => tallies.reduce((sum, tally) => sum + tally.of(what), 0);
  const startedAt = performance.now();
  const seconds = () => (performance.now() - startedAt) / 1000;
  const progress = setInterval(() => {
    const counts = ["moves", "kills", "tables audited"].map((what) => `${total(what)} ${what}`);
    const memory = Math.round(process.memoryUsage.rss() / 2 ** 20);
    console.error(`  After ${Math.round(seconds())} s: ${counts.join(", ")}; ${memory} MB here.`);
  }, PROGRESS_MS).unref();
  await Promise.all(tallies.map((tally, i) => soak({ ...plan, seed: `${SEED} ${i}` }, tally)));
  clearInterval(progress);

  const figure = (what, atLeast = 1, label = capitalised(what)) =>
    report({ label, value: total(what), unit: "", target: { atLeast } });
  figure("moves", moves, "People's moves, each stored exactly once");
  figure("kills", kills, "SIGKILLs of the process group");
  const faults = ["deliveries that D1 failed", "tables left idle until evicted", ...MISHAP_NAMES];
  for (const what of [...faults, ...ACTIONS, ...AUDITS]) figure(what);
  report({ label: capitalised(UNEXPLAINED), value: total(UNEXPLAINED), unit: "", target: { atMost: 0 } });
  report({ label: "Time, with the audits", value: seconds() / 60, unit: "min" });
}
