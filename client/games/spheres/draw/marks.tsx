// What is laid over a tray's squares. Each has its words elsewhere, so none is read out.
import "./marks.css";
import type { ComponentChildren } from "preact";
import { COLOURS, SIDE, type Square } from "#games/spheres/board.ts";
import type { Choice, Progress } from "#games/spheres/state.ts";
import { Sphere } from "./sphere.tsx";

function Mark({ square, kind, children }: { square: Square; kind: string; children?: ComponentChildren }) {
  const along = (n: number) => `${(n * 100) / SIDE}%`;
  const style = { left: along(square % SIDE), top: along(Math.floor(square / SIDE)) };
  return (
    <span class={`mark ${kind}`} aria-hidden="true" data-square={square} style={style}>
      {children}
    </span>
  );
}

export const Suggested = ({ square }: { square: Square }) => <Mark square={square} kind="suggested" />;

export const PointsWon = ({ square, points }: Choice) => (
  <Mark square={square} kind="won">
    <span class="points-won">+{points}</span>
  </Mark>
);

/** The last `count` moves, each with the colour that made it and its points. */
export function RecentMoves({ progress, count }: { progress: Progress; count: number }) {
  const { recent = [], colour } = progress;
  const moves = recent.slice(-count).map((choice, i, { length }) => ({
    ...choice,
    by: colour === undefined ? choice.seat : (colour + COLOURS.length - (length - i)) % COLOURS.length,
  }));
  return (
    <>
      {[...new Set(moves.map(({ square }) => square))].map((square) => (
        <Mark key={square} square={square} kind="recent">
          <span class="mark-points">
            {moves
              .filter((move) => move.square === square)
              .map(({ by, points }) => (
                <span key={by}>
                  <Sphere colour={by} />+{points}
                </span>
              ))}
          </span>
        </Mark>
      ))}
    </>
  );
}
