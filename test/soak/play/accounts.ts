// What happens to people's accounts and their places in a club. Any of it may come in the middle of a game.
import { auditClub } from "../audit/club.ts";

/** A game counts for those who are members when the club hears of it, so nobody leaves before it has. */
const clubIsUpToDate = (evening) => evening.eventually(() => auditClub(evening.run.install, evening.club));

export async function rename(evening, person) {
  const name = evening.newName();
  await evening.changeAccount(() => person.call("PATCH", "/me", { name }));
  person.name = name;
  evening.note("renames");
}

async function setBanned(evening, person, banned) {
  const { operator } = evening.run.install;
  await evening.changeAccount(() => operator.call("PATCH", `/admin/players/${person.id}`, { banned }));
  person.status = banned ? "banned" : "active";
  evening.club.keepAnOwner();
  evening.note(banned ? "bans" : "bans lifted");
}

async function deleteAccount(evening, person) {
  await clubIsUpToDate(evening);
  await evening.changeAccount(() => evening.once(person, 401, "DELETE", "/me"));
  person.status = "deleted";
  evening.club.leave(person);
  evening.note("deletions");
}

/** The ways to lose an account, by the reason that a table then gives. */
export const LOSSES = {
  banned: (evening, person) => setBanned(evening, person, true),
  deleted: deleteAccount,
};

export async function renameInPlay(evening) {
  const sitting = await evening.midGame();
  await rename(evening, sitting.model.seats[sitting.awaited]);
  await sitting.finish();
}

async function loseInPlay(evening, reason) {
  const sitting = await evening.midGame();
  const seat = sitting.awaited;
  const person = sitting.model.seats[seat];
  await LOSSES[reason](evening, person);
  await sitting.seeLeave(seat, [reason]);
  await sitting.expectNoMoveFrom(person);
  await sitting.finish();
  return person;
}

/** A newcomer makes up the numbers. */
export const loseForGood = (reason) => async (evening) => {
  await loseInPlay(evening, reason);
  await evening.welcome();
};

export const banForAWhile = async (evening) => setBanned(evening, await loseInPlay(evening, "banned"), false);

async function takeOutOfClub(evening, person, by) {
  await clubIsUpToDate(evening);
  await evening.once(by, 404, "DELETE", `/clubs/${evening.club.id}/members/${person.id}`);
  evening.club.leave(person);
  await evening.welcome();
}

export async function leaveClub(evening) {
  const [person] = evening.friends({ inClub: true });
  await takeOutOfClub(evening, person, person);
  evening.note("members who left a club");
}

export async function removeFromClub(evening) {
  const { owner } = evening.club;
  const person = evening.friends({ inClub: true }).find((one) => one !== owner);
  await takeOutOfClub(evening, person, owner);
  evening.note("members removed from a club");
}
