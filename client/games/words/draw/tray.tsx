import "./tray.css";
import type { ComponentChildren } from "preact";

/** How the dice of a path are lit: while it is drawn, and then by what came of it. */
export type Tone = "drawn" | "good" | "again" | "bad";

interface Props {
  /** A letter for each die, with `q` for Qu and a space for a blank face. */
  board: string;
  path?: number[] | undefined;
  tone?: Tone | undefined;
  /** Quarter turns clockwise. */
  turns?: number;
  /** Whether the dice fall into place. */
  shaken?: boolean;
  /** Laid over the dice, and turned with them. */
  children?: ComponentChildren;
}

export const blankBoard = (size: number): string => " ".repeat(size * size);

export const printed = (letter: string): string => (letter === "q" ? "Qu" : letter.toUpperCase());

/** An arrow across the gap between each die and the next, which leaves the letters clear. */
function Trail({ path, size }: { path: number[]; size: number }) {
  return (
    <svg class="words-trail" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      {path.slice(1).map((to, i) => {
        const from = path[i] ?? to;
        const dx = (to % size) - (from % size);
        const dy = Math.floor(to / size) - Math.floor(from / size);
        const middle = `${(from % size) + 0.5 + dx / 2} ${Math.floor(from / size) + 0.48 + dy / 2}`;
        const half = dx && dy ? 0.22 : 0.1;
        return (
          <g
            key={`${from} ${to}`}
            transform={`translate(${middle}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}
          >
            <path d={`M${-half} 0H${half}`} />
            <path d="M-.018 -.035L.022 0L-.018 .035" />
          </g>
        );
      })}
    </svg>
  );
}

/** Draws the dice. It knows no rules. */
export function Tray({ board, path = [], tone = "drawn", turns = 0, shaken = false, children }: Props) {
  const size = Math.sqrt(board.length);
  return (
    <div
      class="words-tray"
      translate={false}
      data-tone={tone}
      data-shaken={shaken}
      style={{ "--size": size, "--turns": turns }}
    >
      <div class="words-wood">
        <div class="words-well">
          <div class="words-dice">
            {[...board].map((letter, cell) => (
              <div
                key={cell}
                class="words-die"
                aria-hidden="true"
                data-lit={path.includes(cell)}
                data-first={path[0] === cell}
                style={{ "--lag": (cell * 7) % 11, "--tilt": ((cell * 5 + letter.charCodeAt(0)) % 7) - 3 }}
              >
                <span data-face={printed(letter)} />
              </div>
            ))}
            <Trail path={path} size={size} />
            {children}
          </div>
        </div>
      </div>
    </div>
  );
}
