// Hints and taking a shot back, which only someone who is playing nobody may have.
import type { Seat } from "#games/contract/seats.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import { opponentOf } from "../frame.ts";
import type { State, TableMove, View } from "../state.ts";

/** A bot that stands in for a person is playing that person's game. */
function mayHaveHelp({ seats, view }: State, seat: Seat): boolean {
  const other = seats[opponentOf(seat)];
  const isComputer = other?.kind === "bot" && other.holder === undefined;
  return (
    seats[seat]?.kind === "player" && (view.mode === "practice" || (view.mode === "match" && isComputer))
  );
}

export const assisted = ({ helped = [] }: State, seat: Seat): boolean => helped.includes(seat);

/** The device works a hint out, so the move only records that there was one. */
export function takeHelp(state: State, seat: Seat, type: "hint" | "undo"): Result<State> {
  if (!mayHaveHelp(state, seat)) return refuse("no-help", "pool.no-help");
  const helped = [...new Set([...(state.helped ?? []), seat])];
  if (type === "hint") return ok({ ...state, helped });
  const { earlier, ...rest } = state;
  return earlier?.turn === seat ? ok({ ...rest, view: earlier, helped }) : refuse("no-undo", "pool.no-undo");
}

/** The state after a move. Nothing is taken back across a new rack, which a replay under way has already given away. */
export function withView(state: State, seat: Seat, move: TableMove, view: View): State {
  const { earlier: kept, ...rest } = state;
  const isOwnShot = move.type === "shot" && state.seats[seat]?.kind === "player";
  const earlier = isOwnShot ? mayHaveHelp(state, seat) && state.view : kept;
  return { ...rest, view, ...(earlier && earlier.racks === view.racks && !view.over && { earlier }) };
}

export function withHelpOnOffer(state: State): View {
  const { view, earlier } = state;
  const seat = state.seats.findIndex((_, one) => mayHaveHelp(state, one));
  if (view.mode !== "match" || seat < 0) return view;
  return { ...view, help: { mayUndo: earlier?.turn === seat && !view.over, used: assisted(state, seat) } };
}
