import "./squares.css";
import type { Signal } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import { type Board, type Effect, SIDE, type Square } from "#games/spheres/board.ts";
import { t } from "#i18n/macro.ts";
import { useGuard } from "../../../ui/input/guard.ts";
import { Sphere } from "../draw/sphere.tsx";
import { Lines } from "../draw/tray.tsx";
import { describeSquare } from "../text.ts";

/** The square whose move is previewed. Once it is `picked`, it stays so, and choosing it again plays it. */
export type Looking = { square: Square; picked: boolean } | null;

interface Props {
  board: Board;
  /** The colour to move and what each square would do, or null while no square may be chosen. */
  turn: { colour: number; effects: Effect[] } | null;
  looking: Signal<Looking>;
  /** Whether a tap or a click only picks a square at first. */
  confirms: boolean;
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
export function Squares({ board, turn, looking, confirms, onChoose }: Props) {
  const [tabStop, setTabStop] = useState(12);
  const touchedAt = useRef<number | null>(null);
  // On a shared device the next person's turn begins under the same thumb, so each choice guards the board afresh.
  const [chosen, setChosen] = useState(0);
  const guard = useGuard(chosen);
  const preview = turn?.effects[looking.value?.square ?? -1];

  function glanceAt(square: Square | null): void {
    if (!looking.value?.picked) looking.value = square === null ? null : { square, picked: false };
  }

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }, square: Square): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const within = (n: number) => Math.max(0, Math.min(SIDE - 1, n));
    const next = within(Math.floor(square / SIDE) + step[0]) * SIDE + within((square % SIDE) + step[1]);
    event.currentTarget.parentElement?.querySelectorAll("button")[next]?.focus();
    looking.value = { square: next, picked: false };
  }

  function onClick(event: MouseEvent, square: Square): void {
    const peeked = touchedAt.current !== null && event.timeStamp - touchedAt.current > PEEK_MS;
    const byPointer = event.detail > 0;
    touchedAt.current = null;
    if (!turn) return;
    const isPicked = looking.value?.picked && looking.value.square === square;
    if (peeked || (confirms && byPointer && !isPicked)) {
      looking.value = { square, picked: true };
      return;
    }
    looking.value = null;
    if (byPointer) setChosen(chosen + 1);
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
      {board.map((was, square) => (
        <button
          key={square}
          type="button"
          tabIndex={square === tabStop ? 0 : -1}
          aria-label={describeSquare(board, square, turn?.effects[square])}
          aria-disabled={!turn || guard["aria-disabled"]}
          onPointerEnter={() => glanceAt(square)}
          onPointerLeave={() => glanceAt(null)}
          onPointerDown={({ pointerType, timeStamp }) => {
            touchedAt.current = pointerType === "touch" ? timeStamp : null;
          }}
          onFocus={({ currentTarget }) => {
            setTabStop(square);
            if (currentTarget.matches(":focus-visible")) glanceAt(square);
          }}
          onBlur={() => looking.value?.square === square && glanceAt(null)}
          onKeyDown={(event) => onKeyDown(event, square)}
          onClick={(event) => onClick(event, square)}
        >
          {preview && square === looking.value?.square ? (
            <>
              <Sphere colour={preview.colour} class={was === null ? "ghost" : "ghost turning"} />
              {preview.points > 0 && <span class="promise">+{preview.points}</span>}
            </>
          ) : (
            turn &&
            was !== null &&
            turn.effects[square]?.colour === turn.colour && <Sphere colour={turn.colour} class="takeable" />
          )}
        </button>
      ))}
    </fieldset>
  );
}
