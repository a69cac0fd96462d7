import { colourOf } from "#games/pool/balls.ts";

const COLOURS = { w: "white", r: "red", y: "yellow", b: "black" };

/** By a name such as "w", "r1" or "12". */
export const ball = (name, x, y) =>
  name > 0 ? { colour: colourOf(+name), number: +name, x, y } : { colour: COLOURS[name[0]], x, y };

/**
 * A shot told in words, such as "hit r1, pot r1, cushion y2", with a pocket's index after a pot if it matters. The balls
 * stand in an arc, all in the cue ball's sight unless `moved` says otherwise.
 */
export function told(story: string, table: string, moved = {}) {
  const names = table.split(" ");
  const before = names.map((name, i) => (i === 0 ? ball(name, 300, 457) : ball(name, 1200, 130 * i)));
  const events = story
    .split(", ")
    .filter(Boolean)
    .map((phrase, t) => {
      const [type, name, pocket = -1] = phrase.split(" ");
      const index = names.indexOf(name);
      return {
        type,
        t,
        speed: 500,
        ...(type === "hit" ? { ball: 0, other: index } : { ball: index, other: +pocket }),
      };
    });
  const isDown = (i) => events.some(({ type, ball }) => type === "pot" && ball === i);
  const after = names.flatMap((name, i) =>
    isDown(i) ? [] : [moved[name] ? ball(name, ...moved[name]) : before[i]],
  );
  return { before, events, after };
}
