// Ann sends a link. Bo opens it, joins and moves on the screen, and the server must have that move.
import { Key } from "selenium-webdriver";
import { expect, test } from "./fixtures.ts";

const BO = 0;

/** Bo has the first seat, and so the first turn. This gives ways to see the table as the server has it. */
async function joinByLink({ phone, ann }, game, options) {
  const { id } = await ann("POST", "/tables", { game, options, seats: [{ kind: "open" }, { kind: "me" }] });
  const table = () => ann("GET", `/tables/${id}`);
  await phone.open(`/t/${id}`);
  await phone.type(".dock input", "Bo");
  await phone.tap(".dock button", "Join");
  await expect.poll(async () => (await table()).seats[BO]).toMatchObject({ kind: "player", name: "Bo" });
  await expect.poll(async () => (await table()).present, { message: "Bo's socket" }).toContain(BO);
  return {
    table,
    moves: async () => (await ann("GET", `/tables/${id}/moves`)).moves.filter(({ move }) => move),
    answer: (move) => ann("POST", `/tables/${id}/moves`, { id: crypto.randomUUID(), move }),
  };
}

test("Spheres: a tapped square is played, and the answer is shown", async ({ phone, ann }) => {
  const { moves, answer } = await joinByLink({ phone, ann }, "spheres", { duel: true, first: BO });
  await phone.tap(".squares button:nth-of-type(13)");
  await expect.poll(moves).toMatchObject([{ seat: BO, move: { square: 12 } }]);

  await answer({ square: 0 });
  await expect.poll(() => phone.texts(".hollow:has(.sphere)")).toHaveLength(2);
});

test("Pool: pulling the bar down breaks, and the balls come to rest", async ({ phone, ann }) => {
  const { moves } = await joinByLink({ phone, ann }, "pool", { first: BO });
  const pulled = (down) => phone.pointOn(".pool-power", { down });
  await phone.drag(await pulled(0.05), await pulled(0.5), await pulled(0.9));
  await expect.poll(moves).toMatchObject([{ seat: BO, move: { type: "shot" } }]);
  // Power is the square of the pull, in thousandths.
  expect((await moves())[0].move.power).toBeCloseTo(810, -2);

  await expect.poll(() => phone.texts("[aria-label='Action replay']:enabled")).toHaveLength(1);
});

test("Words: a word dragged over the dice and one that is typed both count", async ({ phone, ann }) => {
  const options = { board: "qaicdrneetasnnil", seconds: 0 };
  const { table } = await joinByLink({ phone, ann }, "words", options);
  await phone.tap("button", "Shake the dice");
  await expect.poll(() => phone.texts(".words-targets button")).toHaveLength(16);
  const die = (cell) => phone.pointOn(`.words-targets button:nth-of-type(${cell + 1})`);
  await phone.drag(await die(5), await die(1), await die(2), await die(6));
  await phone.type(".words-line input", `sail${Key.ENTER}`);

  await expect.poll(async () => (await table()).state.players[BO].count).toBe(2);
  await expect.poll(async () => (await phone.texts(".words-found li")).sort()).toEqual(["rain", "sail"]);
});

test("Hopper: a run steered on the pads is taken, with the score that the screen gave", async ({
  phone,
  ann,
}) => {
  const { table, moves } = await joinByLink({ phone, ann }, "hopper", {});
  await phone.tap(".hopper button", "Play");
  await expect.poll(() => phone.texts("[role=log] p")).toContainEqual(expect.stringContaining("Go."));
  const pad = (side) => phone.pointOn(`.hopper-pads span:${side}-child`);
  await phone.drag(await pad("first"), await pad("last"));
  await phone.tap("[aria-label=Pause]");
  await phone.tap(".hopper button", "Quit");
  await phone.tap("dialog button", "End the run");
  await expect.poll(async () => (await table()).state.standings[BO].ending).toBe("quit");

  const directions = (await moves()).flatMap(({ move }) => move.keys ?? []).map(([, direction]) => direction);
  expect(directions.slice(0, 2)).toEqual([-1, 1]);
  const { score } = (await table()).state.standings[BO];
  await expect.poll(() => phone.texts(".hopper-score")).toEqual([`${score} points`]);
});

test("an error in a page is noticed", async ({ phone, relay }) => {
  await phone.open("/");
  await phone.driver.executeScript(() => reportError(new Error("On purpose")));
  await expect.poll(() => relay.faults.splice(0).join()).toContain("Page error");
});
