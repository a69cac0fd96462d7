import { expect, test } from "vitest";
import { namesOf } from "../../client/table/seats.ts";

const player = (playerId, name) => ({ kind: "player", playerId, name });
const plain = (text) => text.replace(/\p{Cf}/gu, "");

test("someone with two seats is named once, and two people with one name are both named", () => {
  const seats = [player("a", "Ann"), player("b", "Ann"), player("a", "Ann"), player("a", "Cy")];
  expect(plain(namesOf({ seats }, [0, 2]))).toBe("Ann");
  expect(plain(namesOf({ seats }, [0, 1]))).toBe("Ann and Ann");
  expect(plain(namesOf({ seats }, [0, 3]))).toBe("Ann and Cy");
});
