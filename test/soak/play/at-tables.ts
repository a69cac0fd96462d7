// What people do at tables. Each activity leaves its tables finished or cancelled.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { GAMES_OF_TURNS } from "./games.ts";
import { Sitting } from "./sitting.ts";

/** A table that is left alone for longer than ten seconds is evicted from memory. */
const IDLE_MS = 13_000;
const [ME, BOT] = [{ kind: "me" }, { kind: "bot", level: 3 }];

async function cancel(evening, sitting) {
  await evening.once(sitting.model.seats[0] ?? sitting.model.seats[1], 404, "DELETE", sitting.path);
  sitting.model.cancelled = true;
}

export const playThrough = (game) => async (evening) => (await evening.sitDown([game])).finish();

export async function playAlone(evening) {
  const [person] = evening.friends();
  for (const request of [
    { game: "spheres", seats: [ME, BOT, BOT, BOT] },
    { game: "pool", options: { mode: "break" }, seats: [ME] },
  ])
    await (await evening.host(person, request)).finish();
  evening.note("sessions alone");
}

export async function pauseAndTalk(evening) {
  const sitting = await evening.midGame();
  for (const person of sitting.model.people) {
    const line = { id: "hello", text: `Hello from seat ${sitting.model.seats.indexOf(person)}.` };
    await Promise.all([line, line].map((copy) => sitting.act(person, "POST", "chat", copy)));
    sitting.model.chat.push({ person, text: line.text });
    evening.note("chat messages");
  }
  if (evening.run.patient) {
    await sleep(IDLE_MS);
    evening.note("tables left idle until evicted");
  }
  await sitting.finish();
}

export async function resign(evening) {
  const sitting = await evening.midGame();
  await sitting.resign(sitting.awaited);
  await sitting.finish();
}

/** Plays a game, after which one of its people offers another. */
async function offerRematch(evening) {
  const first = await evening.sitDown();
  await first.finish();
  const { seats } = first.model;
  const [asker, other] = evening.random.below(2) ? seats : seats.toReversed();
  const next = new Sitting(evening, await asker.post(`${first.path}/rematch`), seats, first.length);
  return { first, next, other };
}

export async function acceptRematch(evening) {
  const { first, next, other } = await offerRematch(evening);
  assert.equal((await other.post(`${first.path}/rematch`)).id, next.model.id, "the one rematch");
  evening.note("rematches played");
  await next.finish();
}

export async function declineRematch(evening) {
  const { next, other } = await offerRematch(evening);
  await next.act(other, "POST", "decline", {});
  next.model.seats[next.model.seats.indexOf(other)] = null;
  await cancel(evening, next);
  evening.note("rematches declined");
}

async function invite(evening) {
  const [host, guest] = evening.friends({ inClub: true });
  const sitting = await evening.offer(host, { kind: "invited", playerId: guest.id });
  const stranger = evening.friends().find((person) => person !== host && person !== guest);
  const { status } = await stranger.send("POST", `${sitting.path}/join`, {});
  assert.equal(status, 403, `another's answer to the invitation to ${sitting.model.id}`);
  await evening.eventually(async () => {
    const { tables } = await guest.get("/me/tables");
    assert(
      tables.find(({ id }) => id === sitting.model.id)?.invited,
      `the invitation to ${sitting.model.id}`,
    );
  });
  return { sitting, guest, stranger };
}

export async function acceptInvitation(evening) {
  const { sitting, guest } = await invite(evening);
  await sitting.join(guest);
  evening.note("invitations accepted");
  await sitting.finish();
}

/** The seat then goes to someone else. */
export async function declineInvitation(evening) {
  const { sitting, guest, stranger } = await invite(evening);
  await sitting.act(guest, "POST", "decline", {});
  evening.note("invitations declined");
  await sitting.join(stranger);
  await sitting.finish();
}

export async function withdrawInvitation(evening) {
  await cancel(evening, (await invite(evening)).sitting);
  evening.note("invitations withdrawn");
}

/** A third person says that a seat is theirs, and the other player answers. */
async function claim(evening, approve) {
  const sitting = await evening.midGame(GAMES_OF_TURNS);
  const { model, awaited: seat } = sitting;
  const [holder, judge] = [model.seats[seat], model.seats[1 - seat]];
  const claimant = evening.friends().find((person) => !model.seats.includes(person));
  await sitting.act(claimant, "POST", "claims", { seat });
  await evening.once(judge, 404, "PUT", `${sitting.path}/claims/${claimant.id}`, { approve });
  await sitting.look();
  if (approve) {
    model.seats[seat] = claimant;
    model.claimed = true;
  }
  await sitting.expectNoMoveFrom(approve ? holder : claimant);
  evening.note(approve ? "claims approved" : "claims refused");
  return { sitting, seat, holder, claimant };
}

export const refuseClaim = async (evening) => (await claim(evening, false)).sitting.finish();

export const approveClaim = async (evening) => (await claim(evening, true)).sitting.finish();

export async function takeSeatBack(evening) {
  const { sitting, seat, holder, claimant } = await claim(evening, true);
  await sitting.play(2);
  await sitting.act(holder, "POST", "claims", { seat });
  sitting.model.seats[seat] = holder;
  await sitting.expectNoMoveFrom(claimant);
  evening.note("seats taken back");
  await sitting.finish();
}
