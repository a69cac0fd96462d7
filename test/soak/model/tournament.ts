const [WIN, DRAW] = [3, 1];

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Each gives a person's points from the rounds, which are lists of tables. */
const POINTS = {
  knockout(person, rounds, seeds) {
    const wins = rounds.filter((tables) => {
      // A draw is played again, and a second goes to the higher seed.
      const winners = tables.findLast(({ people }) => people.includes(person))?.winners ?? [];
      return seeds.find((seed) => winners.includes(seed)) === person;
    });
    return wins.length;
  },

  league(person, rounds) {
    const unbeaten = rounds.flat().filter(({ winners }) => winners.includes(person));
    return sum(unbeaten.map(({ winners }) => (winners.length > 1 ? DRAW : WIN)));
  },

  series(person, rounds) {
    const scoreAt = ({ result }) => result.scores[0];
    const earned = rounds.map((attempts) => {
      const own = scoreAt(attempts.find(({ people }) => people.includes(person)));
      return attempts.filter((attempt) => scoreAt(attempt) <= own).length;
    });
    return sum(earned);
  },
};

/** What should follow from the games of a tournament. */
export class TournamentModel {
  readonly id;
  readonly format;
  /** Its entrants, the highest seed first. */
  readonly seeds;
  /** The tables of each round, as they ended. */
  readonly rounds = [];

  constructor({ id, format }, seeds) {
    this.id = id;
    this.format = format;
    this.seeds = seeds;
  }

  add(round, table) {
    this.rounds[round] ??= [];
    this.rounds[round].push(table);
  }

  pointsOf(person) {
    return POINTS[this.format](person, this.rounds, this.seeds);
  }
}
