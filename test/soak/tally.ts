/** How often each thing has happened. */
export class Tally {
  readonly #counts = new Map<string, number>();

  add(what: string, count = 1) {
    this.#counts.set(what, this.of(what) + count);
  }

  of(what: string) {
    return this.#counts.get(what) ?? 0;
  }
}
