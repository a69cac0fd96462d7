// Sends moves the way a bad network would: twice, late, and on sockets that drop.
import assert from "node:assert/strict";
import { pick } from "#games/contract/random.ts";
import { Line } from "./line.ts";

/** The share of lines that ask for patches, as a page does. */
const PATCHED = 0.5;

const bySocket = async (line, request) => (await line.overSocket(request)) ?? line.overHttp(request);

/** Each delivers a move badly, and gives the answers that came. `old` is one that was accepted earlier. */
const MISHAPS = {
  "moves sent by HTTP": async (line, request) => [await line.overHttp(request)],

  "moves sent twice at once": (line, request) =>
    Promise.all([line.overSocket(request), line.overHttp(request)]),

  async "old moves sent again"(line, request, old) {
    const [stale, answer] = await Promise.all([line.overHttp(old), bySocket(line, request)]);
    assert.equal(stale.error, undefined, "the answer to a move that was accepted before");
    return [answer];
  },

  async "sockets dropped with a move in flight"(line, request) {
    const lost = line.overSocket(request);
    line.close();
    return [await lost, await line.overHttp(request)];
  },
};

export const MISHAP_NAMES = Object.keys(MISHAPS);

/** What lies between the people at one table and the server. */
export class Network {
  readonly #random;
  readonly #run;
  /** By line, the moves that the table has accepted. */
  readonly #accepted = new Map();

  constructor(random, run) {
    this.#random = random;
    this.#run = run;
  }

  connect(person, tableId) {
    const line = new Line(person, tableId, { patches: this.#random.next() < PATCHED });
    this.#accepted.set(line, []);
    return line;
  }

  /** Keeps at it until the table has answered. Gives the refusal, or nothing if it was accepted. */
  async send(line, request) {
    const accepted = this.#accepted.get(line);
    const answers = (await this.#deliver(line, request, accepted)).filter(Boolean);
    if (answers.every(({ error }) => error)) return answers[0].error;
    assert.deepEqual(
      answers.flatMap(({ error }) => error ?? []),
      [],
      "the answers to copies of a move that was accepted",
    );
    accepted.push(request);
  }

  async #deliver(line, request, accepted) {
    if (accepted.length === 0 || this.#random.next() >= this.#run.mishaps)
      return [await bySocket(line, request)];
    const name = pick(this.#random, MISHAP_NAMES);
    this.#run.tally.add(name);
    return MISHAPS[name](line, request, pick(this.#random, accepted));
  }
}
