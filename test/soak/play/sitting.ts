import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { createRandom, pick } from "#games/contract/random.ts";
import { Network } from "../faults/network.ts";
import { TableModel } from "../model/table.ts";
import { createChooser } from "./games.ts";

/** A run of Hopper may not get ahead of the clock. */
const TOO_FAST_MS = 250;

/** People at one table. Whatever they do there is written in its model. */
export class Sitting {
  readonly model;
  /** The newest table that anyone has been sent. */
  view;
  readonly #evening;
  readonly length;
  readonly #random;
  readonly #network;
  readonly #choose;
  readonly #lines = new Map();
  #sent = 0;

  /** After `length` moves, its people start to hurry the end. */
  constructor(evening, view, seats, length) {
    this.#evening = evening;
    this.length = length;
    this.#random = createRandom(`${evening.seed} table ${evening.tables.length}`);
    this.#network = new Network(this.#random, evening.run);
    this.#choose = createChooser(this.#random);
    this.view = view;
    this.model = new TableModel(view, seats);
    evening.tables.push(this.model);
  }

  get path() {
    return `/tables/${this.model.id}`;
  }

  get isOver() {
    return this.view.status === "finished";
  }

  /** A seat whose person is waited on. */
  get awaited() {
    const seats = this.view.waitingOn.filter((seat) => this.model.seats[seat]);
    return seats.length > 0 ? pick(this.#random, seats) : undefined;
  }

  /** Makes a request that answers with the table. */
  async act(person, method, action, body = undefined) {
    this.#see(await person.call(method, `${this.path}/${action}`, body));
  }

  async look() {
    this.#see(await this.#evening.run.install.anyone.get(this.path));
  }

  /** For someone who has no right to a seat, or no longer has. */
  async expectNoMoveFrom(person) {
    const { status } = await person.send("POST", `${this.path}/moves`, { id: "no right", move: {} });
    assert([401, 403].includes(status), `A move with no right to it got ${status} at ${this.model.id}.`);
  }

  async join(person, seat = 1) {
    await this.act(person, "POST", "join", {});
    this.model.seats[seat] = person;
  }

  async resign(seat) {
    await this.act(this.model.seats[seat], "POST", "resign", { seat });
    this.model.departure = { seat, reason: "resigned" };
    this.#evening.note("resignations");
  }

  /** Waits until the other person has been told that this seat's has gone, for one of these reasons. */
  async seeLeave(seat, reasons) {
    while (!this.view.departures[seat]) await this.#hearMore(this.model.seats[1 - seat]);
    const reason = this.view.departures[seat];
    assert(reasons.includes(reason), `Seat ${seat} at ${this.model.id} left as "${reason}".`);
    this.model.departure = { seat, reason };
  }

  /** Makes so many moves, unless the game ends first. */
  async play(count) {
    const last = this.model.moves.length + count;
    while (!this.isOver && this.model.moves.length < last) {
      const seat = this.awaited;
      if (seat === undefined) await this.#hearMore(this.model.people[0]);
      else await this.#move(seat);
    }
  }

  /** Plays to the end. Someone resigns a game that drags on, as Pool can. */
  async finish() {
    await this.play(this.model.game === "pool" && this.model.isDuel ? 2 * this.length : Infinity);
    if (!this.isOver) await this.resign(this.view.contested.includes(0) ? 1 : 0);
    for (const line of this.#lines.values()) line.close();
    this.model.finish(this.view);
    this.#evening.club.count(this.model);
  }

  #see(view) {
    if (view.revision > this.view.revision) this.view = view;
  }

  #lineOf(person) {
    if (!this.#lines.has(person)) this.#lines.set(person, this.#network.connect(person, this.model.id));
    return this.#lines.get(person);
  }

  async #hearMore(person) {
    this.#see(await this.#lineOf(person).catchUp(this.view.revision + 1));
  }

  async #move(seat) {
    const line = this.#lineOf(this.model.seats[seat]);
    const view = await line.catchUp(this.view.revision);
    this.#see(view);
    if (!view.waitingOn.includes(seat)) return;
    const move = this.#choose(view, this.model.moves.length >= this.length);
    const refusal = await this.#send(line, { id: `${this.#sent++}`, move });
    this.#see(line.view);
    // A round's clock runs on while the server is down.
    if (this.model.game === "words" && ["time-up", "finished"].includes(refusal?.code)) return;
    assert.equal(refusal, undefined, `the answer to ${JSON.stringify(move)} at ${this.model.id}`);
    this.model.moves.push({ seat, move });
    this.#evening.noteMove(this.model.game);
  }

  async #send(line, request) {
    const refusal = await this.#network.send(line, request);
    return refusal?.code === "too-fast" ? sleep(TOO_FAST_MS).then(() => this.#send(line, request)) : refusal;
  }
}
