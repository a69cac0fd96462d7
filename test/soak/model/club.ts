const [BEST, OTHER] = [3, 1];
const GAMES_A_DAY = 3;

/** Who should be in a club, and with what points. */
export class ClubModel {
  readonly id;
  readonly invite;
  /** By person, the longest-standing first. */
  readonly #members = new Map();
  readonly #meetings = new Map();

  constructor({ id, invite }, founder) {
    this.id = id;
    this.invite = invite;
    this.join(founder);
  }

  /** The banned keep their places, out of sight. */
  get members() {
    return [...this.#members.values()].filter(({ person }) => person.status === "active");
  }

  get people() {
    return this.members.map(({ person }) => person);
  }

  get owner() {
    return this.members.find(({ role }) => role === "owner")?.person;
  }

  join(person) {
    this.#members.set(person, { person, role: "member", points: 0, played: 0, won: 0 });
    this.keepAnOwner();
  }

  leave(person) {
    this.#members.delete(person);
    this.keepAnOwner();
  }

  keepAnOwner() {
    if (!this.owner) this.members[0].role = "owner";
  }

  count(table) {
    const members = table.people.flatMap((person) => this.#members.get(person) ?? []);
    if (members.length < 2 || table.claimed) return;
    const { meeting } = table;
    this.#meetings.set(meeting, (this.#meetings.get(meeting) ?? 0) + 1);
    if (this.#meetings.get(meeting) > GAMES_A_DAY) return;
    for (const member of members) {
      const won = table.winners.includes(member.person);
      member.points += won ? BEST : OTHER;
      member.played++;
      member.won += Number(won);
    }
  }
}
