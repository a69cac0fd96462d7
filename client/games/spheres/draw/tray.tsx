import "./tray.css";
import type { ComponentChildren } from "preact";
import { type Board, COLUMNS, SIDE, type Square } from "#games/spheres/board.ts";
import { Sphere } from "./sphere.tsx";

interface Props {
  board: Board;
  /** Marked as the square chosen last. */
  last?: Square | null;
  /** Scoring lines to light. */
  lines?: Square[][];
  /** Whether the rim shows the letters and numbers that name the squares. */
  labelled?: boolean;
  /** Laid over the squares. */
  children?: ComponentChildren;
}

const centre = (square: Square) => `${(square % SIDE) + 0.5},${Math.floor(square / SIDE) + 0.5}`;

export const Lines = ({ lines, class: kind }: { lines: Square[][]; class: string }) => (
  <svg class={`tray-lines ${kind}`} viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
    {lines.map((line) => (
      <polyline key={line.join()} points={line.map(centre).join(" ")} />
    ))}
  </svg>
);

const Coordinates = () => (
  <div class="coordinates" aria-hidden="true">
    {[...COLUMNS].map((letter, i) => (
      <span
        key={letter}
        data-column={letter}
        data-row={i + 1}
        style={{ "--along": `${((i + 0.5) * 100) / SIDE}%` }}
      />
    ))}
  </div>
);

/** The board as a picture: a walnut tray lined with baize. It knows no rules and takes no input. */
export function Tray({ board, last = null, lines = [], labelled = false, children }: Props) {
  return (
    <div class="tray" data-labelled={labelled}>
      <div class="tray-wood">
        <div class="tray-cloth">
          <Lines lines={lines} class="scored" />
          {board.map((colour, square) => (
            <span key={square} class="hollow" data-last={square === last}>
              {colour !== null && <Sphere key={colour} colour={colour} />}
            </span>
          ))}
          {labelled && <Coordinates />}
          {children}
        </div>
      </div>
    </div>
  );
}

/** A board from rows of r, g, b, o and dots. */
export const drawBoard = (rows: string): Board =>
  [...rows.replaceAll(" ", "")].map((letter) => (letter === "." ? null : "rgbo".indexOf(letter)));
