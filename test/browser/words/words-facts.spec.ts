// Words' screens say what happened, and promise only what the table will do.
import { findPath } from "#games/words/board.ts";
import { expect, test } from "../fixtures.ts";
import { api, rewriteTable, status, tableOf } from "../steps.ts";
import { found, openTable, scores, shake, type } from "./words-steps.ts";

const ME = { kind: "me" };
const OPEN = { kind: "open" };

async function join(visitor, id, name) {
  const page = await visitor();
  await api(page, "POST", "/players", { name });
  await api(page, "POST", `/tables/${id}/join`, {});
  return page;
}

async function playRound(page, id, ...words) {
  const move = (move) => api(page, "POST", `/tables/${id}/moves`, { id: crypto.randomUUID(), move });
  const { board } = (await move({ type: "start" })).state;
  const letters = board.map((face) => face[0]).join("");
  for (const word of words) await move({ type: "word", path: findPath(letters, word) });
  await move({ type: "stop" });
}

test("a cancelled word names its other finder, and the totals include the round just played", async ({
  page: ann,
  visitor,
}) => {
  await openTable(ann, { containedWords: false }, [ME, OPEN, OPEN, OPEN]);
  const { id } = await tableOf(ann);
  const [bo, cy] = [await join(visitor, id, "Bo"), await join(visitor, id, "Cy")];
  await playRound(ann, id, "rain", "sail", "quart");
  await playRound(bo, id, "rain", "train");
  await playRound(cy, id, "sail");
  await api(ann, "PUT", `/tables/${id}/seats/2`, OPEN);
  await expect(scores(ann)).toHaveCount(2);
  for (const [word, finders] of [
    ["rain", "Ann and Bo"],
    ["sail", "Ann and a removed player"],
  ]) {
    await ann
      .getByRole("button", { name: `${word}, cancelled` })
      .first()
      .click();
    await expect(ann.getByRole("region", { name: "Meaning" })).toContainText(finders);
  }
  await cy.goto(`/t/${id}`);
  await expect(cy.getByRole("heading", { name: "No peeking" })).toBeVisible();

  const next = await api(ann, "POST", `/tables/${id}/rematch`);
  await api(bo, "POST", `/tables/${id}/rematch`);
  await playRound(ann, next.id);
  await ann.goto(`/t/${next.id}`);
  await ann.getByLabel("Rounds").check();
  await expect(ann.locator(".words-past")).toContainText(/Totals of 2 rounds.*Round 2.*Round 1/);
});

test("someone who has left is given no place, and no score as if they had played the game out", async ({
  page: ann,
}) => {
  await openTable(ann, {}, [ME, { kind: "me", name: "Cy" }]);
  const { id } = await tableOf(ann);
  await api(ann, "POST", `/tables/${id}/resign`, {});
  await expect(scores(ann)).toHaveText([/^Annresigned/, /^Cyresigned/]);

  const alone = await api(ann, "POST", "/tables", { game: "words", seats: [ME] });
  await api(ann, "POST", `/tables/${alone.id}/moves`, { id: "start", move: { type: "start" } });
  await api(ann, "POST", `/tables/${alone.id}/resign`, {});
  await ann.goto(`/t/${alone.id}`);
  await expect(ann.locator(".words-review")).toBeVisible();
  await expect(status(ann)).not.toContainText("You scored");
});

test("a live round shows who is away, asks before starting their clock, and tells them when they come", async ({
  page: ann,
  visitor,
}) => {
  const link = await openTable(ann, { pace: "live" }, [ME, OPEN]);
  const bo = await join(visitor, (await tableOf(ann)).id, "Bo");
  const others = ann.getByRole("list", { name: "Other players" });
  await expect(others).toHaveText("Boaway");
  await bo.goto(link);
  await expect(others).toHaveText("Bohere");
  await bo.goto("/");
  await expect(others).toHaveText("Boaway");

  await ann.getByRole("button", { name: "Shake the dice" }).click();
  await expect(ann.getByRole("dialog")).toContainText("Start without Bo?");
  await ann.getByRole("button", { name: "Start now" }).click();
  await expect(others).toContainText(/Boaway.*0 words/);
  await rewriteTable(bo, (table) => ({ ...table, now: table.state.startedAt + 42_000 }));
  await bo.goto(link);
  await expect(bo.getByRole("alert")).toContainText(/Your clock has been running for 0:[45]\d/);
  await expect(others).not.toContainText("away");
});

test("words that arrive too late are named, after a reload too, and are not listed as missed", async ({
  page,
}) => {
  let isUp = true;
  const sockets = [];
  await page.routeWebSocket("**/socket?*", (socket) => {
    if (!isUp) return socket.close();
    sockets.push(socket);
    socket.connectToServer();
  });
  await page.route("**/moves", (route) => (isUp ? route.continue() : route.abort()));
  await openTable(page);
  await shake(page);
  await type(page, "quart");
  await expect(found(page)).toHaveText(["quart2"]);
  isUp = false;
  await sockets.at(-1).close();
  await type(page, "train", "rain");
  await expect(page.getByText("count only if you are back before the time is up")).toBeVisible();
  const { id } = await tableOf(page);
  await api(page, "POST", `/tables/${id}/moves`, { id: "stop", move: { type: "stop" } });
  isUp = true;

  const late = page.locator(".words-group").filter({ hasText: "Too late" }).getByRole("button");
  await expect(late).toHaveText(["rain", "train"]);
  await page.reload();
  await late.last().click();
  await expect(page.getByRole("region", { name: "Meaning" })).toContainText("arrived too late");
  await page.getByLabel("Missed").check();
  await expect(page.getByRole("button", { name: /^sail,/ })).toBeVisible();
  await expect(page.getByRole("button", { name: /^t?rain,/ })).toHaveCount(0);
});

test("where each plays in their own time, nobody is promised a place on the leaderboard", async ({
  page,
}) => {
  await openTable(page, { board: undefined, pace: "async" }, [{ kind: "me" }, { kind: "open" }]);
  await expect(page.getByText("Only the first to start plays for the leaderboard.")).toBeVisible();
});
