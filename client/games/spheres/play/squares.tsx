import { t } from "#i18n/macro.ts";
import { describeSquare } from "../text.ts";
import "./squares.css";
import { useRef, useState } from "preact/hooks";
import { type Board, type Effect, SIDE, type Square } from "#games/spheres/board.ts";
import { useGuard } from "../../../ui/guard.ts";
import { Sphere } from "../draw/sphere.tsx";
import { Lines } from "../draw/tray.tsx";

interface Props {
  board: Board;
  /** The colour to move and what each square would do, or null while no square may be chosen. */
  turn: { colour: number; effects: Effect[] } | null;
  onChoose(square: Square): void;
}

const STEPS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
/** A finger held this long is looking, not choosing. */
const PEEK_MS = 450;

/** The buttons over the tray. They preview what they are told a square would do, and report the choice. */
export function Squares({ board, turn, onChoose }: Props) {
  const [tabStop, setTabStop] = useState(12);
  const [looking, setLooking] = useState<Square | null>(null);
  const touchedAt = useRef<number | null>(null);
  // On a shared device the next person's turn begins under the same thumb, so each choice guards the board afresh.
  const [chosen, setChosen] = useState(0);
  const guard = useGuard(chosen);
  const preview = looking === null ? undefined : turn?.effects[looking];

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }, square: Square): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const within = (n: number) => Math.max(0, Math.min(SIDE - 1, n));
    const next = within(Math.floor(square / SIDE) + step[0]) * SIDE + within((square % SIDE) + step[1]);
    event.currentTarget.parentElement?.querySelectorAll("button")[next]?.focus();
    setLooking(next);
  }

  function onClick(event: MouseEvent, square: Square): void {
    const peeked = touchedAt.current !== null && event.timeStamp - touchedAt.current > PEEK_MS;
    touchedAt.current = null;
    if (!turn || peeked) return;
    setLooking(null);
    if (event.detail > 0) setChosen(chosen + 1);
    onChoose(square);
  }

  return (
    <fieldset
      class="squares"
      aria-label={t`Board`}
      data-pointer={turn?.colour}
      onClickCapture={guard.onClickCapture}
      onContextMenu={(event) => event.preventDefault()}
    >
      {preview && <Lines lines={preview.lines} class="promised" />}
      {board.map((_, square) => (
        <button
          key={square}
          type="button"
          tabIndex={square === tabStop ? 0 : -1}
          aria-label={describeSquare(board, square, turn?.effects[square])}
          aria-disabled={!turn || guard["aria-disabled"]}
          onPointerEnter={() => setLooking(square)}
          onPointerLeave={() => setLooking(null)}
          onPointerDown={({ pointerType, timeStamp }) => {
            touchedAt.current = pointerType === "touch" ? timeStamp : null;
          }}
          onFocus={({ currentTarget }) => {
            setTabStop(square);
            if (currentTarget.matches(":focus-visible")) setLooking(square);
          }}
          onBlur={() => setLooking((was) => (was === square ? null : was))}
          onKeyDown={(event) => onKeyDown(event, square)}
          onClick={(event) => onClick(event, square)}
        >
          {preview && square === looking && (
            <>
              <Sphere colour={preview.colour} class={board[square] === null ? "ghost" : "ghost turning"} />
              {preview.points > 0 && <span class="promise">+{preview.points}</span>}
            </>
          )}
        </button>
      ))}
    </fieldset>
  );
}
