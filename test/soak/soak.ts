// Groups of friends do all that people do, through a bad network, while the server is killed and D1 fails.
// The seed fixes what each group does and chooses. The deals are the server's, and the timing is the machine's.
import { until } from "../program/client.ts";
import { Boards } from "./audit/boards.ts";
import { auditEvening } from "./audit/evening.ts";
import { Backup } from "./backup.ts";
import { Install } from "./faults/install.ts";
import { activityAt, PASS } from "./play/activities.ts";
import { Evening } from "./play/evening.ts";
import { eventually } from "./waiting.ts";

export interface Plan {
  seed: string;
  /** Play goes on until it has had this many moves, all its kills, and every activity. */
  moves: number;
  kills: number;
  evenings: { atOnce: number; activities: number };
  /** The fewest and the most moves that a game should have. */
  lengths: [number, number];
  /** The share of moves that the network mishandles. */
  mishaps: number;
  /** Whether there is time to wait for evictions, and for the alarms that finish what a kill cut off. */
  patient: boolean;
}

/** What the audits count. */
export const AUDITS = [
  "tables audited",
  "ledger rows audited",
  "leaderboard entries audited",
  "moves during a backup",
  "restored tables audited in full",
  "restored tables audited in mid-play",
];

/** How far through the kills the backup comes. Restoring and auditing it take longer the later it is. */
const BACKUP_AT = 0.2;
/** So that each kill finds people playing. */
const MOVES_BETWEEN_KILLS = 50;

class Soak {
  readonly #plan;
  readonly #install;
  readonly #tally;
  readonly #boards = new Boards();
  readonly #backup;
  readonly #audits = [];
  readonly #failure = Promise.withResolvers();
  /** Until the backup has been taken. After that, an evening is forgotten once it has been audited. */
  #evenings = [];
  #begun = 0;
  #hasHadFaults = false;

  constructor(plan, install, tally) {
    this.#plan = plan;
    this.#install = install;
    this.#tally = tally;
    this.#backup = new Backup(tally);
  }

  async run() {
    try {
      await Promise.race([this.#playAndAudit(), this.#failure.promise]);
    } finally {
      await Promise.all([this.#install.stop(), this.#backup.dispose()]);
    }
  }

  async #playAndAudit() {
    const lanes = Array.from({ length: this.#plan.evenings.atOnce }, () => this.#holdEvenings());
    await Promise.all([...lanes, this.#causeFaults()]);
    await Promise.all(this.#audits);
    this.#tally.add(
      "leaderboard entries audited",
      await eventually(() => this.#boards.audit(this.#install.anyone)),
    );
  }

  /** Whether there is still a use for the nth activity. */
  #wants(n) {
    return n < PASS || !this.#hasHadFaults || this.#tally.of("moves") < this.#plan.moves;
  }

  async #holdEvenings() {
    const { seed, evenings } = this.#plan;
    while (this.#wants(this.#begun * evenings.activities)) {
      const first = evenings.activities * this.#begun++;
      const run = { ...this.#plan, install: this.#install, tally: this.#tally };
      const evening = new Evening(run, `${seed} evening ${first}`);
      this.#evenings?.push(evening);
      await evening.hold(this.#activities(first, first + evenings.activities));
      this.#inBackground(this.#audit(evening));
    }
  }

  *#activities(from, to) {
    for (let n = from; n < to && this.#wants(n); n++) yield activityAt(this.#plan.seed, n);
  }

  async #audit(evening) {
    const retry = (check) => evening.eventually(check);
    const { tables, ledgerRows } = await auditEvening(this.#install, evening, this.#boards, retry);
    this.#tally.add("tables audited", tables);
    this.#tally.add("ledger rows audited", ledgerRows);
  }

  /** The kills are spread evenly over the moves, and every second one begins an outage of D1. */
  async #causeFaults() {
    const { moves, kills } = this.#plan;
    for (let kill = 1; kill <= kills; kill++) {
      const due = Math.max((moves * kill) / (kills + 1), this.#tally.of("moves") + MOVES_BETWEEN_KILLS);
      await until(() => this.#tally.of("moves") >= due, `move ${due}`, Infinity);
      await this.#install.kill({ outage: kill % 2 === 0 });
      if (kill === Math.ceil(kills * BACKUP_AT)) await this.#backUp();
    }
    this.#hasHadFaults = true;
  }

  async #backUp() {
    await until(() => this.#evenings.some(({ isOver }) => isOver), "an evening to end", Infinity);
    await this.#install.recovered();
    await this.#backup.take(this.#install, this.#evenings);
    this.#evenings = null;
    this.#inBackground(this.#backup.restoreAndAudit().then(() => this.#backup.dispose()));
  }

  #inBackground(audit) {
    this.#audits.push(audit.catch(this.#failure.reject));
  }
}

/** Counts what happens in `tally` as it goes, and throws as soon as anything is amiss. */
export async function soak(plan: Plan, tally) {
  await new Soak(plan, await Install.start(tally), tally).run();
}
