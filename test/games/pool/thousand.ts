import { shoot } from "#games/pool/shot.ts";
import { kindOf, seededShot } from "./shots.ts";

/** Where each of so many seeded shots leaves the balls. JSON keeps every bit of a number. */
export default ({ count, variant }): number[][] =>
  Array.from({ length: count }, (_, number) =>
    shoot(seededShot(kindOf(number), number, variant)).after.flatMap(({ x, y }) => [x, y]),
  );
