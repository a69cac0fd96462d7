import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Numbered } from "#api";
import type { MoveEntry } from "#games/contract/game.ts";
import type { Move, Options, View } from "#games/pool/state.ts";
import { explain } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { characterAt } from "../../../table/characters.ts";
import { activeSeats, isLocal } from "../../../table/seats.ts";
import type { Session } from "../../../table/session/session.ts";
import { toast } from "../../../ui/messages.tsx";
import type { StandIns } from "../../stand-ins.ts";
import type { PoolRules, WholeRules } from "../rules.ts";

export type PoolSession = Session<View, Move, Options, PoolRules>;

/** The game that a scene shows. A session's is behind or ahead of its table, and a replay has no session at all. */
export interface Source {
  rules: PoolRules;
  /** As it will be once whatever is rolling has stopped. */
  view: ReadonlySignal<View>;
  /** By seat. */
  names: ReadonlySignal<string[]>;
  mayMove: ReadonlySignal<boolean>;
  /** Undefined where there may be no help. Without `mayUndo`, there are only hints. */
  help: ReadonlySignal<{ used: boolean; mayUndo?: boolean } | undefined>;
  send(move: Move): void;
  now(): number;
}

export const isMove = (entry: Numbered<Move>): entry is Numbered<Move> & MoveEntry<Move> => "move" in entry;
export const viewBefore = (entry: MoveEntry<Move>): View => entry.detail as View;

/** When a speed attempt's last ball drops, if that is known. The clock stops there, though the white rolls on. */
export const clearedAt = (view: View): number =>
  view.mode === "speed" && view.time !== null ? (view.startedAt ?? 0) + view.time : Number.POSITIVE_INFINITY;

/** By seat, who was playing it just before entry `n`, or else at the moment on screen. */
export const namesAt = ({ table }: PoolSession, standIns: StandIns, n?: number): string[] =>
  table.value.seats.map((info, seat) => {
    if (info.kind !== "bot" || info.playerId !== undefined) return standIns.nameOf(seat, n);
    const { level } = info;
    return characterAt(table.value, seat) ?? t`Computer ${level}`;
  });

/** `names` replace those of the table's seats. */
export function sourceOf(session: PoolSession, standIns: StandIns, names?: string[]): Source {
  const { rules, table, backlog, pending } = session;
  // Without the referee nothing is predicted, and each move waits for the table's answer.
  const referee = signal<Pick<WholeRules, "nextView"> | null>(null);
  rules.loadReferee().then(
    (loaded) => {
      referee.value = loaded;
    },
    () => {},
  );
  /** The table's view, less the moves not yet shown, or plus the player's own that it has not yet answered. */
  const view = computed(() => {
    const unshown = backlog.value.find(isMove);
    if (unshown) return viewBefore(unshown);
    return pending.value.reduce((before, { move, version = 0 }) => {
      if (version < table.value.version || before.over || move.type === "hint" || move.type === "undo")
        return before;
      const next = referee.value?.nextView(before, move, session.now(), "");
      return next?.ok ? next.value : before;
    }, table.value.state);
  });
  return {
    rules,
    view,
    names: computed(() => names ?? namesAt(session, standIns)),
    mayMove: computed(() => {
      const { over, turn, racks } = view.value;
      // Only the table knows the gaps in a new rack, and what an undo goes back to.
      const isUnsure = pending.value.some(({ move }) => move.type === "undo" || !referee.value);
      const known = backlog.value.length === 0 && racks === table.value.state.racks && !isUnsure;
      return known && !over && activeSeats(table.value).includes(turn);
    }),
    help: computed(() => {
      const { state } = table.value;
      // A game on this device is not on the ladder, so help there costs nothing and need not ask.
      if (state.mode === "match")
        return state.help && { ...state.help, used: state.help.used || isLocal(table.value) };
      return state.mode === "practice" ? { used: true } : undefined;
    }),
    async send(move) {
      const refusal = await session.send(move, view.peek().turn);
      const why = refusal && explain(refusal);
      if (why) toast(t`Your move was taken back. ${why}`);
    },
    now: () => Math.min(session.now(), clearedAt(table.value.state), clearedAt(view.value)),
  };
}
