import assert from "node:assert/strict";
import { createRandom, pick } from "#games/contract/random.ts";
import { newPlayer } from "../../program/client.ts";
import { ClubModel } from "../model/club.ts";
import { eventually } from "../waiting.ts";
import { GAMES, requestFor } from "./games.ts";
import { Sitting } from "./sitting.ts";

const FRIENDS = 4;
const NAMES = ["Ash", "Birch", "Cedar", "Elm", "Fern", "Hazel", "Ivy", "Larch", "Maple", "Rowan", "Willow"];
const [ME, OPEN] = [{ kind: "me" }, { kind: "open" }];

export const shuffled = (random, items) =>
  items
    .map((item) => ({ item, key: random.next() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);

/**
 * A few friends with a club, who do one thing after another. They meet nobody else, so an evening can be audited
 * by itself and then forgotten. A person is an API client with an `id`, a `name` and a `status`.
 */
export class Evening {
  readonly run;
  readonly seed;
  readonly random;
  readonly people = [];
  readonly tables = [];
  readonly tournaments = [];
  club;
  isOver = false;
  readonly #ended = Promise.withResolvers();
  #names = 0;

  constructor(run, seed) {
    this.run = run;
    this.seed = seed;
    this.random = createRandom(seed);
  }

  get ended() {
    return this.#ended.promise;
  }

  async hold(activities) {
    while (this.people.length < FRIENDS) await this.welcome();
    for (const activity of activities) await activity(this);
    this.isOver = true;
    this.#ended.resolve();
  }

  /** The first to come makes the club, and the others join it. */
  async welcome() {
    const person = { ...(await newPlayer(this.run.install.url, this.newName())), status: "active" };
    this.people.push(person);
    if (this.club) {
      await person.post("/clubs/join", { invite: this.club.invite });
      this.club.join(person);
    } else this.club = new ClubModel(await person.post("/clubs", { name: "Thursdays" }), person);
    this.note("members who joined a club");
  }

  newName() {
    const n = this.#names++;
    return `${NAMES[n % NAMES.length]} ${1 + Math.floor(n / NAMES.length)}`;
  }

  /** Everyone who can play, or those of them who are in the club, in a random order. */
  friends({ inClub = false } = {}) {
    const people = inClub ? this.club.people : this.people.filter(({ status }) => status === "active");
    return shuffled(this.random, people);
  }

  /** How many moves the next game should have. */
  length() {
    const [least, most] = this.run.lengths;
    return least + this.random.below(most - least + 1);
  }

  /** A new table, with the host in its first seat. */
  async host(person, request, length = this.length()) {
    const view = await person.post("/tables", { id: `${this.tables.length}`, ...request });
    const seats = view.seats.map((_, seat) => (seat === 0 ? person : null));
    return new Sitting(this, view, seats, length);
  }

  /** A new table for two, whose second seat is not yet taken. */
  offer(host, seat = OPEN, games = GAMES) {
    const length = this.length();
    return this.host(host, { ...requestFor(pick(this.random, games), length), seats: [ME, seat] }, length);
  }

  /** Two friends at a new table, one of whom came by its link. */
  async sitDown(games = GAMES) {
    const [host, guest] = this.friends();
    const sitting = await this.offer(host, OPEN, games);
    await sitting.join(guest);
    return sitting;
  }

  /** A game between two friends that is under way. */
  async midGame(games = GAMES) {
    const sitting = await this.sitDown(games);
    await sitting.play(1 + this.random.below(Math.floor(0.8 * sitting.length)));
    if (!sitting.isOver) return sitting;
    await sitting.finish();
    return this.midGame(games);
  }

  /** For a request that removes something, and so fails with this status if an attempt that went unanswered did so. */
  async once(person, goneStatus, method, path, body = undefined) {
    const { status, repeated, body: answer } = await person.send(method, path, body);
    const isDone = status < 300 || (repeated && status === goneStatus);
    assert(isDone, `${method} ${path}: ${status} ${JSON.stringify(answer)}`);
  }

  /** A kill can leave a courier's work to its alarm, which only a patient run waits for. */
  changeAccount(change) {
    return this.run.patient ? change() : this.run.install.spare(change);
  }

  /** A patient run leaves tables to their alarms. Any other looks at them, which makes them deliver what they owe. */
  eventually(check) {
    const { anyone } = this.run.install;
    const wake = () => Promise.all(this.tables.map(({ id }) => anyone.send("GET", `/tables/${id}`)));
    return eventually(check, this.run.patient ? {} : { beforeRetry: wake, patienceMs: 90_000 });
  }

  note(what) {
    this.run.tally.add(what);
  }

  noteMove(game) {
    this.note("moves");
    this.note(`moves in ${game}`);
  }
}
