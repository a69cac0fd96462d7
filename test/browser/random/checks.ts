// What must become true of a phone that is left alone with a network. It may press only what the page offers.
import { expect } from "../fixtures.ts";
import { status } from "../steps.ts";
import { GAMES } from "./games.ts";
import type { Phone } from "./phone.ts";

const PATIENCE = { timeout: 20_000, intervals: [100, 200] };

const eventually = (fault: string, check: () => Promise<unknown>) => expect(check, fault).toPass(PATIENCE);

const isToMove = ({ you, waitingOn, seats }) =>
  you.some((seat) => waitingOn.includes(seat) && seats[seat].kind === "player" && !seats[seat].resigned);

/** Closes any sheet, and takes any offer to try again. The page must then have loaded, and have something to press. */
async function expectUsable(phone: Phone) {
  await phone.tapFirst("dialog header button", ".notice button.primary");
  expect(await phone.has("dialog[open]"), "a sheet stays open").toBe(false);
  expect(await phone.has(".spinner"), "it is still loading").toBe(false);
  expect(await phone.has(".notice button.primary"), "trying again does not help").toBe(false);
  expect(await phone.controls(), "there is nothing to press").not.toEqual([]);
}

async function expectAgreement(phone: Phone, id: string) {
  const { page } = phone;
  const table = await phone.fetchTable(id);
  expect(await phone.has(".frame"), "the table is shown if it exists").toBe(table !== null);
  if (!table) return;
  const game = GAMES[table.game];
  await game.rest?.(phone);
  await game.compare(page, table);
  expect(await status(page).textContent()).not.toMatch(/^Reconnecting/);
  const isCalled = isToMove(table) && !game.isUnderWay?.(table.state);
  expect(await status(page).getAttribute("data-urgent"), "the call to move").toBe(`${isCalled}`);
  // Between a party's rounds, a guest is only told who begins the next.
  if (table.result)
    expect(await phone.controls(".dock :is(a, button), .dock > span"), "a way on from the end").not.toEqual(
      [],
    );
}

export async function settle(phone: Phone) {
  await eventually(`${phone.name} is at a dead end, or disagrees with the server`, async () => {
    await expectUsable(phone);
    if (phone.tableId) await expectAgreement(phone, phone.tableId);
  });
}

/** A table's menu must open, though its code comes late and may have met a cut. */
export async function tryMenu(phone: Phone) {
  const button = ".frame-tools > button:not(.chat-button)";
  if ((await phone.controls(button)).length === 0) return;
  const link = phone.page.url();
  await eventually(`${phone.name} cannot open the menu`, async () => {
    // A party moves on to its next round by itself.
    if (phone.page.url() !== link) return;
    await phone.tapFirst(button);
    expect(await phone.has("dialog[open] .menu")).toBe(true);
  });
  await settle(phone);
}

/** A phone with no seat must be able to take a free one. */
export async function join(phone: Phone, id: string) {
  await eventually(`${phone.name} cannot join`, async () => {
    if (await phone.tapFirst(".dock input")) await phone.enter(phone.name);
    else await phone.tapFirst(".dock button.primary");
    await expect
      .poll(async () => (await phone.fetchTable(id)).you, { timeout: 1500, intervals: [50] })
      .not.toEqual([]);
  });
}

/** A phone that the server is waiting for must be able to make a move. */
export async function moveIfAwaited(phone: Phone, id: string) {
  const before = await phone.fetchTable(id);
  if (!before || !isToMove(before) || before.invited?.length) return;
  await eventually(`${phone.name} is awaited, and cannot move`, async () => {
    const table = await phone.fetchTable(id);
    if (table.version > before.version || !isToMove(table)) return;
    await GAMES[table.game].move(phone, table);
    throw new Error("The server has had no move.");
  });
}
