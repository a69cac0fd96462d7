// Takes a backup while people play, restores it to a second server, and audits that.
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { pagesOf } from "../../scripts/backup/file.ts";
import { ROOT } from "../../scripts/project.ts";
import { Boards } from "./audit/boards.ts";
import { auditEvening } from "./audit/evening.ts";
import { auditSnapshot, progressOf } from "./audit/snapshot.ts";
import { Install } from "./faults/install.ts";
import { eventually } from "./waiting.ts";

const NO_PROGRESS = progressOf({ people: [], tables: [] });

const parlour = (command, { url, operator }, file) =>
  promisify(execFile)(process.execPath, [join(ROOT, "scripts/parlour.ts"), command, url, file], {
    env: { ...process.env, ADMIN_TOKEN: operator.token },
  });

async function claimedIn(file) {
  const ids = new Set();
  for await (const { items } of pagesOf(file))
    for (const { origin, record } of items) if (record?.reseated?.length > 0) ids.add(origin.id);
  return ids;
}

export class Backup {
  readonly #folder = mkdtempSync(join(tmpdir(), "parlour-"));
  readonly #file = join(this.#folder, "backup.jsonl");
  readonly #tally;
  /** The evenings that were over when it began. */
  #past = [];
  /** The others that it may hold, each with how far it had come by then. */
  #underWay = new Map();
  #copy = null;

  constructor(tally) {
    this.#tally = tally;
  }

  /** `evenings` is all that have begun, and grows meanwhile. */
  async take(install, evenings) {
    const moves = this.#tally.of("moves");
    const before = new Map(evenings.map((evening) => [evening, progressOf(evening)]));
    this.#past = evenings.filter(({ isOver }) => isOver);
    await parlour("backup", install, this.#file);
    for (const evening of evenings.filter((one) => !this.#past.includes(one)))
      this.#underWay.set(evening, before.get(evening) ?? NO_PROGRESS);
    this.#tally.add("moves during a backup", this.#tally.of("moves") - moves);
  }

  async restoreAndAudit() {
    this.#copy = await Install.start(this.#tally);
    await parlour("restore", this.#copy, this.#file);
    const boards = new Boards();
    for (const evening of this.#past) {
      const { tables } = await auditEvening(this.#copy, evening, boards, eventually);
      this.#tally.add("restored tables audited in full", tables);
    }
    await Promise.all([...this.#underWay.keys()].map(({ ended }) => ended));
    this.#tally.add("restored tables audited in mid-play", await this.#auditUnderWay(boards));
  }

  async dispose() {
    [this.#past, this.#underWay] = [[], new Map()];
    await this.#copy?.stop();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  /** All in one attempt, since clocks run on in the copy, and may end a round at any moment. */
  async #auditUnderWay(boards) {
    const claimed = await claimedIn(this.#file);
    return eventually(async () => {
      let tables = 0;
      for (const [evening, before] of this.#underWay)
        tables += await auditSnapshot(this.#copy, evening, boards, { before, claimed });
      await boards.audit(this.#copy.anyone);
      return tables;
    });
  }
}
