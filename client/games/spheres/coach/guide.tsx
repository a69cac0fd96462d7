// The guided first game: placing, lines, turning, blocking, and the end of a duel.
import type { Square } from "#games/spheres/board.ts";
import { DEFAULTS, type Progress, type View } from "#games/spheres/state.ts";
import { t } from "#i18n/macro.ts";
import type { GuideStep, Judgement } from "../../../table/guide/step.ts";
import type { Think } from "../../../table/session/local-transport.ts";
import { drawBoard } from "../draw/tray.tsx";
import { Screen } from "../play/screen.tsx";
import type { SpheresSession } from "../played.ts";
import { versions } from "../rules.ts";
import { openPosition } from "./position.ts";

const [rules] = versions;

/** The first of the squares that score most, and an empty one if it can, so that each step plays out as it says. */
const think: Think = async ({ state, seat }) => {
  const position = state as typeof state & Progress;
  const worth = position.board.map(
    (was, square) => rules.effectOf(position, seat, square).points + (was === null ? 0.5 : 0),
  );
  return { square: worth.indexOf(Math.max(...worth)) };
};

interface Lesson extends Pick<GuideStep, "title" | "task"> {
  board: string;
  /** Pointed at until the first move. */
  square?: Square;
  /** How many squares are chosen, by anyone, before the try is judged. */
  moves: number;
  duel?: true;
  judge(view: View): Judgement;
}

function toStep({ board, square, moves, duel, judge, ...words }: Lesson): GuideStep<SpheresSession> {
  const opening = rules.game.start({ ...DEFAULTS, ...(duel && { duel, turns: moves / 4 }) }, [], 0);
  const bots = moves > 1 ? { think, onFailure: reportError } : undefined;
  return {
    ...words,
    open: () => openPosition(rules, { ...opening, board: drawBoard(board) }, bots),
    draw: (session) => (
      <Screen session={session} guided={{ square: session.table.value.version === 0 ? square : undefined }} />
    ),
    judge: ({ table }) => (table.value.version < moves ? null : judge(table.value.state)),
  };
}

const passed = (text: string) => ({ passed: true, text });
const missed = (text: string) => ({ passed: false, text });

const lessons = (): Lesson[] => [
  {
    title: t`Place a sphere`,
    task: t`You are Red. Choose any empty square, and it gets a red sphere.`,
    board: "..... ..... ..... ..... .....",
    square: 12,
    moves: 4,
    judge: () => passed(t`The four colours take turns. Every move since your last one is ringed.`),
  },
  {
    title: t`Make a line`,
    task: t`Lines of your colour score: across, down or diagonally. Make a line of three.`,
    board: "....g .r... ..r.. b.... ..o..",
    square: 18,
    moves: 1,
    judge: ({ scores: [red = 0] }) =>
      red >= 3
        ? passed(t`Two in a line score 1, three score 3, four score 9, and five score 27.`)
        : missed(t`Not three yet. Choose a square at either end of your two red spheres.`),
  },
  {
    title: t`Turn a sphere`,
    task: t`Choose a sphere, and it turns to the next colour round the ring. Green turns red, so take the one in your way.`,
    board: ".b... ....o rrgr. ..... .g..b",
    square: 12,
    moves: 1,
    judge: ({ scores: [red = 0] }) =>
      red >= 9
        ? passed(
            t`Four in a line, for 9 points. The spheres that you can take always carry a small one of yours.`,
          )
        : missed(t`The green sphere between your red ones is worth 9 points.`),
  },
  {
    title: t`Block a line`,
    task: t`Green moves next, and is one sphere from five in a line. Stop it.`,
    board: "b.... ..... ....o gg.gg r....",
    moves: 4,
    judge: ({ scores: [, green = 0] }) =>
      green < 9
        ? passed(t`Blocked. Points are never taken away, so a line must be stopped before it is made.`)
        : missed(t`Green scored ${green}. Put your own sphere in the gap at C4.`),
  },
  {
    title: t`Finish a duel`,
    task: t`In a duel you play Red and Blue in turn, and their points are added. You have four moves left. Most points wins.`,
    board: "r.rr. ....g o.... ...g. .bb.b",
    moves: 8,
    duel: true,
    judge: ({ scores: [yours = 0, theirs = 0] }) =>
      yours > theirs
        ? passed(t`You won, by ${yours} to ${theirs}. That is all there is to learn.`)
        : missed(t`It ended ${yours} to ${theirs}. Red and Blue each begin one sphere from a line of four.`),
  },
];

export default (): GuideStep<SpheresSession>[] => lessons().map(toStep);
