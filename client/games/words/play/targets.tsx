import { useRef, useState } from "preact/hooks";
import { type Board, type Cell, type Path, sizeOf } from "#games/words/board.ts";
import { t } from "#i18n/macro.ts";
import { printed } from "../draw/tray.tsx";
import { cellAt, cellsAlong, dragOver, type Point, press, tap, unturn } from "./gesture.ts";

interface Props {
  board: Board;
  path: Path;
  turns: number;
  onPath(path: Path): void;
  onSubmit(path: Path): void;
}

interface Stroke {
  pointer: number;
  /** The path before the press, and the die pressed. */
  before: Path;
  cell: Cell;
  path: Path;
  at: Point;
  dragged: boolean;
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function describeDie(letter: string, cell: Cell, size: number): string {
  const [face, row, column] = [printed(letter), Math.floor(cell / size) + 1, (cell % size) + 1];
  return t`${face}, row ${row}, column ${column}`;
}

/** An unseen button over each die. It reports paths made by dragging, tapping, or the arrows and Space. */
export function Targets({ board, path, turns, onPath, onSubmit }: Props) {
  const size = sizeOf(board);
  const grid = useRef<HTMLFieldSetElement>(null);
  const stroke = useRef<Stroke | null>(null);
  const [focus, setFocus] = useState(0);

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    // The grid's own box swells while it turns, and its parent's does not.
    const { left, top, width, height } =
      grid.current?.closest(".words-well")?.getBoundingClientRect() ?? new DOMRect();
    const die = (grid.current?.offsetWidth ?? 1) / size;
    const x = size / 2 + (clientX - left - width / 2) / die;
    return unturn({ x, y: size / 2 + (clientY - top - height / 2) / die }, size, turns);
  }

  function onDown(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    grid.current?.setPointerCapture(event.pointerId);
    const at = pointOf(event);
    const cell = cellAt(at, size);
    stroke.current = {
      pointer: event.pointerId,
      before: path,
      cell,
      path: press(path, cell, size),
      at,
      dragged: false,
    };
    onPath(stroke.current.path);
  }

  function onMove(event: PointerEvent): void {
    const now = stroke.current;
    if (now?.pointer !== event.pointerId) return;
    // A drag goes on with a word only from one of its dice, so that a stray tap is not the start of the next.
    const from = now.dragged || now.before.includes(now.cell) ? now.path : [now.cell];
    let drawn = from;
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const at of (samples.length > 0 ? samples : [event]).map(pointOf)) {
      drawn = cellsAlong(now.at, at, size).reduce((so, cell) => dragOver(so, cell, size), drawn);
      now.at = at;
    }
    if (drawn === from) return;
    now.path = drawn;
    now.dragged = true;
    onPath(now.path);
  }

  function onUp(event: PointerEvent): void {
    const now = stroke.current;
    if (now?.pointer !== event.pointerId) return;
    onMove(event);
    stroke.current = null;
    if (!now.dragged) onPath(tap(now.before, now.cell, size));
    else if (now.path.length > 1) onSubmit(now.path);
    else onPath([]);
  }

  function onCancel(event: PointerEvent): void {
    if (stroke.current?.pointer !== event.pointerId) return;
    onPath(stroke.current.before);
    stroke.current = null;
  }

  function onMenu(event: MouseEvent): void {
    event.preventDefault();
    // A finger that rests while its owner thinks also asks for the menu.
    if (!stroke.current) onSubmit(path);
  }

  function onKey(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const step = unturn({ x: size / 2 + arrow.x, y: size / 2 + arrow.y }, size, turns);
    const to = { x: (focus % size) + step.x - size / 2, y: Math.floor(focus / size) + step.y - size / 2 };
    grid.current?.querySelectorAll("button")[cellAt(to, size)]?.focus();
  }

  return (
    <fieldset
      ref={grid}
      class="words-targets"
      aria-label={t`Dice`}
      onPointerDown={onDown}
      onPointerMove={onMove}
      onPointerUp={onUp}
      onPointerCancel={onCancel}
      onContextMenu={onMenu}
      onKeyDown={onKey}
    >
      {[...board].map((letter, cell) => (
        <button
          key={cell}
          type="button"
          tabIndex={cell === focus ? 0 : -1}
          aria-label={describeDie(letter, cell, size)}
          aria-pressed={path.includes(cell)}
          onFocus={() => setFocus(cell)}
          // A click with no count came from a key or a screen reader.
          onClick={(event) => event.detail === 0 && onPath(tap(path, cell, size))}
        />
      ))}
    </fieldset>
  );
}
