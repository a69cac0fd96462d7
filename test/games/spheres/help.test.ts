import { expect, test } from "vitest";
import { spheres } from "#games/spheres/rules.ts";
import { BLUE, computer, GREEN, person, RED, start } from "./drawn.ts";

const SOLO = [person(0), computer(3), computer(3), computer(3)];
const choose = (first, ...squares) =>
  squares.reduce((state, square) => spheres.play(state, state.turn, { square }, 0).value, first);
const ask = (state, type) => spheres.play(state, RED, { type }, 0);
const progress = ({ board, scores, turnsLeft, turn, last }) => ({ board, scores, turnsLeft, turn, last });

test("an undo takes back the player's move and the computers' answers, as often as there are moves", () => {
  const first = start({}, SOLO);
  const second = choose(first, 0, 1, 10, 20);
  const once = ask(choose(second, 1, 10, 11, 21), "undo").value;
  expect(progress(once)).toEqual(progress(second));
  const twice = ask(once, "undo").value;
  expect(progress(twice)).toEqual(progress(first));
  expect(ask(twice, "undo").error.reason).toBe("spheres.nothing-to-undo");
});

test("on a shared device an undo takes back one person's move", () => {
  const before = choose(start({}, Array(4).fill(person(0))), 0, 1);
  expect(progress(ask(choose(before, 0), "undo").value)).toEqual({ ...progress(before), turn: BLUE });
});

test.for(["hint", "undo"])("a %s makes the game unranked, and the player's seat assisted", (type) => {
  const before = choose(start({}, SOLO), 0, 1, 2, 3);
  const after = ask(before, type).value;
  expect([before.unrankedReason, after.unrankedReason]).toEqual([null, "spheres.unranked.assisted"]);
  expect([spheres.assisted(before, RED), spheres.assisted(after, RED)]).toEqual([false, true]);
  expect(spheres.assisted(after, GREEN)).toBe(false);
});

test("a flip is help too, even in a game that was unranked already", () => {
  const before = start({}, SOLO.with(GREEN, computer(1)));
  expect([before, ask(before, "flip").value].map((state) => spheres.assisted(state, RED))).toEqual([
    false,
    true,
  ]);
});

test.for([
  ["undo", person(1)],
  ["hint", person(1)],
  ["undo", { kind: "open" }],
])("%s is refused where another seat is %j", ([type, seat]) => {
  const { error } = ask(choose(start({}, SOLO.with(GREEN, seat)), 0), type);
  expect(error).toEqual({ code: "not-alone", reason: "spheres.help-is-for-one" });
});
