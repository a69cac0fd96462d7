// The model is what people did and were told, written down as it happened. It uses none of the product's code.

/** What a table should hold. */
export class TableModel {
  readonly id;
  readonly game;
  /** By seat: a person, or null for the computer or nobody. */
  readonly seats;
  /** Each move that was acknowledged, with its seat, in order. */
  readonly moves = [];
  readonly chat = [];
  /** Who left before the end, as `{seat, reason}`. */
  departure = null;
  /** Whether a seat changed hands, after which the game counts for nothing. */
  claimed = false;
  cancelled = false;
  /** The result that its players were shown, and on which day. */
  result = null;
  day = null;

  constructor({ id, game }, seats) {
    this.id = id;
    this.game = game;
    this.seats = [...seats];
  }

  get people() {
    return this.seats.filter(Boolean);
  }

  /** Whether two people took turns at it, so that it ends when either leaves. */
  get isDuel() {
    return this.people.length === 2 && ["spheres", "pool"].includes(this.game);
  }

  /** The best placed of its people: both of them in a draw. */
  get winners() {
    const placeOf = (person) => this.result.places[this.seats.indexOf(person)];
    const best = Math.min(...this.people.map(placeOf));
    return this.people.filter((person) => placeOf(person) === best);
  }

  /** The same for every game between these people on one day, of which only the first few count. */
  get meeting() {
    return [this.day, ...this.people.map(({ id }) => id).sort()].join(" ");
  }

  finish({ result, now }) {
    this.result = result;
    this.day = new Date(now).toISOString().slice(0, 10);
  }
}
