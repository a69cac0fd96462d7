import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../../../scripts/project.ts";
import { client, until } from "../../program/client.ts";
import { Server } from "../../support/server.ts";
import { breakD1, OUTAGE } from "./outage.ts";

const OPERATOR = "operator";
/** The cache of compiled modules makes each restart quicker. */
const ENV = { ADMIN_TOKEN: OPERATOR, NODE_COMPILE_CACHE: join(ROOT, "node_modules/.cache/node") };
/** From the first delivery that fails. */
const OUTAGE_MS = 1500;
/** By then a table has tried again whatever delivery failed. */
const RECOVERY_MS = 15_000;

export const UNEXPLAINED = "errors logged that no outage explains";

/** A real server, which can be killed at any moment. */
export class Install {
  readonly #server;
  readonly #tally;
  #recoveredAt = 0;
  #spared = 0;
  #stopped = false;

  readonly url;
  readonly anyone;
  readonly operator;

  static async start(tally) {
    return new Install(await Server.start({ env: ENV }), tally);
  }

  private constructor(server, tally) {
    this.#server = server;
    this.#tally = tally;
    this.url = server.url;
    this.anyone = client(server.url);
    this.operator = client(server.url, OPERATOR);
  }

  /** Sends SIGKILL and starts again. With `outage`, D1 then fails every table's deliveries for a while. */
  async kill({ outage }) {
    await until(() => this.#spared === 0, "a moment to kill the server");
    await this.#server.kill();
    if (this.#stopped) return;
    this.#tally.add("kills");
    this.#readLog();
    const mend = outage && breakD1(this.#server.data, this.operator);
    await this.#server.restart();
    if (!mend) return;
    await until(() => this.#server.log.includes(OUTAGE), "a delivery to fail", 120_000);
    await sleep(OUTAGE_MS);
    await mend();
    this.#recoveredAt = Date.now() + RECOVERY_MS;
  }

  /** No kill comes during this work. */
  async spare(work) {
    this.#spared++;
    return work().finally(() => this.#spared--);
  }

  /** Waits until D1 has heard of every table that was made while it was failing. */
  recovered() {
    return sleep(Math.max(0, this.#recoveredAt - Date.now()));
  }

  async stop() {
    this.#stopped = true;
    await this.#server.stop();
    this.#readLog();
  }

  /** Counts and passes on any error that no outage explains. The log is then emptied, since it has a line for each request. */
  #readLog() {
    for (const line of this.#server.log.split("\n")) {
      if (!line || line.includes('"level":"info"')) continue;
      if (line.includes(OUTAGE)) this.#tally.add("deliveries that D1 failed");
      else {
        if (line.includes('"level":"error"')) this.#tally.add(UNEXPLAINED);
        console.error(line);
      }
    }
    this.#server.log = "";
  }
}
