import { expect, test } from "vitest";
import { peopleInReplay } from "../../client/table/replay/names.ts";
import { namesOf } from "../../client/table/seats.ts";

const player = (playerId, name) => ({ kind: "player", playerId, name });
const plain = (text) => text.replace(/\p{Cf}/gu, "");

test("someone with two seats is named once, and two people with one name are both named", () => {
  const seats = [player("a", "Ann"), player("b", "Ann"), player("a", "Ann"), player("a", "Cy")];
  expect(plain(namesOf({ seats }, [0, 2]))).toBe("Ann");
  expect(plain(namesOf({ seats }, [0, 1]))).toBe("Ann and Ann");
  expect(plain(namesOf({ seats }, [0, 3]))).toBe("Ann and Cy");
});

test("a replay names someone with two seats once, and both of two namesakes", () => {
  const held = (holder) => ({ kind: "player", holder });
  const bot = { kind: "bot", level: 1 };
  const seats = [
    { ...held(0), name: "Ann" },
    { kind: "open", name: "Ann" },
    { kind: "open", name: "Ann" },
    { ...bot, name: "Computer", nameReason: "game.computer" },
  ];
  expect(peopleInReplay({ seats }, [held(0), held(1), held(0), bot])).toEqual(["Ann", "Ann"]);
  expect(peopleInReplay({ seats }, [held(0), held(0), held(0), bot])).toEqual(["Ann"]);
});
