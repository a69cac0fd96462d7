// Two phones at one table: their random steps, and the checks between rounds of them.
import { setTimeout as sleep } from "node:timers/promises";
import { createRandom, pick } from "#games/contract/random.ts";
import { api } from "../steps.ts";
import { chooseAction } from "./actions.ts";
import { join, moveIfAwaited, settle, tryMenu } from "./checks.ts";
import { GAMES } from "./games.ts";
import type { Phone } from "./phone.ts";

/** Mostly hasty, and at times long enough for a button that has just appeared to take a press. */
const PAUSES_MS = [20, 20, 60, 60, 120, 120, 650];

export class Sitting {
  readonly steps: string[] = [];
  readonly #game: string;
  readonly #seed: number;
  readonly #phones: Phone[];
  readonly #begunAt = Date.now();
  #id = "";

  constructor(game: string, seed: number, phones: Phone[]) {
    this.#game = game;
    this.#seed = seed;
    this.#phones = phones;
  }

  /** Each step has random numbers of its own, so one that meets a different screen does not change the rest. */
  #randomAt(step: number | string) {
    return createRandom(`${this.#game} ${this.#seed} ${step}`);
  }

  /** Brings both phones to one table: the same, its rematch, or a new one if that is over or one of them has no seat. */
  async gather(step: number) {
    const [host] = this.#phones;
    const views = () => Promise.all(this.#phones.map((phone) => this.#id && phone.fetchTable(this.#id)));
    this.#id = (await views())[0]?.rematch?.id ?? this.#id;
    if ((await views()).some((table) => !table || table.result || table.you.length === 0)) {
      const options = pick(this.#randomAt(`table ${step}`), GAMES[this.#game].options);
      const seats = [{ kind: "me" }, { kind: "open" }];
      if (!(await host.page.request.get("/api/me")).ok()) {
        await api(host.page, "POST", "/players", { name: host.name });
        await host.open("about:blank");
      }
      this.#id = (await api(host.page, "POST", "/tables", { game: this.#game, options, seats })).id;
      this.steps.push(`A new table, ${this.#id}, with ${JSON.stringify(options)}`);
    }
    for (const phone of this.#phones) {
      if (phone.tableId !== this.#id) await phone.open(`/t/${this.#id}`);
      if ((await phone.fetchTable(this.#id)).you.length === 0) await join(phone, this.#id);
    }
  }

  async play(step: number) {
    const random = this.#randomAt(step);
    const [phone, pause] = [pick(random, this.#phones), pick(random, PAUSES_MS)];
    const [description, run] = await chooseAction(random, phone, `/t/${this.#id}`);
    const [seconds, path] = [
      Math.round((Date.now() - this.#begunAt) / 1000),
      new URL(phone.page.url()).pathname,
    ];
    this.steps.push(`${step}. After ${seconds} s, on ${path}, ${phone.name} ${description}`);
    await run();
    await sleep(pause);
  }

  /** Both screens must come to agree with the server, before and after each awaited player makes a move. */
  async check() {
    this.steps.push("Both have the network, and things settle");
    for (const phone of this.#phones) {
      await phone.reconnect();
      if (!phone.isInApp) await phone.open(`/t/${this.#id}`);
    }
    await this.#settle();
    for (const phone of this.#phones) if (phone.tableId) await moveIfAwaited(phone, phone.tableId);
    await this.#settle();
    await Promise.all(this.#phones.filter(({ tableId }) => tableId).map(tryMenu));
  }

  #settle() {
    return Promise.all(this.#phones.map(settle));
  }
}
