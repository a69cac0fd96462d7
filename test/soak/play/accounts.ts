// What happens to people. Their accounts change while they are in the middle of a game.
import { auditClub } from "../audit/club.ts";

/** A game under way, and someone at it who is waited on. */
async function interrupt(evening) {
  const sitting = await evening.midGame();
  const seat = sitting.awaited;
  return { sitting, seat, person: sitting.model.seats[seat] };
}

/** A game counts for those who are members when the club hears of it, so nobody leaves before it has. */
const clubIsUpToDate = (evening) => evening.eventually(() => auditClub(evening.run.install, evening.club));

export async function rename(evening) {
  const { sitting, person } = await interrupt(evening);
  const name = evening.newName();
  await evening.changeAccount(() => person.call("PATCH", "/me", { name }));
  person.name = name;
  evening.note("renames");
  await sitting.finish();
}

async function setBanned(evening, person, banned) {
  const { operator } = evening.run.install;
  await evening.changeAccount(() => operator.call("PATCH", `/admin/players/${person.id}`, { banned }));
  person.status = banned ? "banned" : "active";
  evening.club.keepAnOwner();
  evening.note(banned ? "bans" : "bans lifted");
}

async function banInPlay(evening) {
  const { sitting, seat, person } = await interrupt(evening);
  await setBanned(evening, person, true);
  await sitting.seeLeave(seat, "banned");
  await sitting.expectNoMoveFrom(person);
  await sitting.finish();
  return person;
}

export async function ban(evening) {
  await banInPlay(evening);
  await evening.welcome();
}

export const banForAWhile = async (evening) => setBanned(evening, await banInPlay(evening), false);

export async function deleteAccount(evening) {
  const { sitting, seat, person } = await interrupt(evening);
  await clubIsUpToDate(evening);
  await evening.changeAccount(() => evening.once(person, 401, "DELETE", "/me"));
  person.status = "deleted";
  evening.club.leave(person);
  evening.note("deletions");
  await sitting.seeLeave(seat, "deleted");
  await sitting.expectNoMoveFrom(person);
  await sitting.finish();
  await evening.welcome();
}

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
