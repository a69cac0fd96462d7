import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Square } from "#games/spheres/board.ts";
import type { Move, Options, View } from "#games/spheres/state.ts";
import { explain } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { nameOf, seatToMove } from "../../../table/seats.ts";
import type { Session } from "../../../table/session/session.ts";
import { announce, toast } from "../../../ui/messages.tsx";
import { StandIns } from "../../stand-ins.ts";
import { Scene } from "../draw/scene.tsx";
import { isFlip, type Played, sound, toPlayed, undo } from "../played.ts";
import type { SpheresRules } from "../rules.ts";
import { colourName, describeMove } from "../text.ts";
import { Squares } from "./squares.tsx";

type SpheresSession = Session<View, Move, Options, SpheresRules>;

/** The pause before each move of the backlog, shorter when there is much to catch up on. */
const pauseMs = (waiting: number) => (waiting > 8 ? 180 : 650);

const LIVE_MS = 1000;

/** The server's view, less the moves not yet shown, or plus the player's own that it has not yet answered. */
function shownView({ table, backlog, pending, rules }: SpheresSession): View {
  const unshown = backlog.value.filter((entry) => toPlayed(entry) || isFlip(entry));
  if (unshown.length > 0) {
    return unshown.reduceRight((view, entry) => {
      const played = toPlayed(entry);
      return played ? undo(view, played) : rules.flip(view);
    }, table.value.state);
  }
  let view = table.value.state;
  for (const { move, seat = 0, version = 0 } of pending.value) {
    if (version < table.value.version || view.turn === null) continue;
    if ("type" in move) view = move.type === "flip" ? rules.flip(view) : { ...view, turn: null };
    else if (view.turn === seat) view = rules.choose(view, seat, move.square);
  }
  return view;
}

export function Screen({ session }: { session: SpheresSession }) {
  const table = session.table.value;
  const { effectOf } = session.rules;
  const backlog = session.backlog.value;
  const [played, setPlayed] = useState<(Played & { said: string }) | null>(null);
  const standIns = useMemo(() => new StandIns(session), [session]);
  const view = shownView(session);
  const [next] = backlog;
  const upNext = toPlayed(next);

  /** Several bots are all called "Computer", so in a sentence each goes by its colour. */
  function speaker(seat: number): string {
    const info = table.seats[seat];
    return info?.kind === "bot" && info.playerId === undefined ? colourName(seat) : standIns.nameOf(seat);
  }

  function show(move: Played): void {
    const said = describeMove(move, speaker(move.seat));
    setPlayed({ ...move, said });
    sound(move);
    announce(said);
  }

  useEffect(() => {
    if (!next) return;
    if (!upNext) return session.shown(next.n);
    // A friend's move that has just been made is shown at once; bots and missed moves take their time.
    const live = table.seats[upNext.seat]?.kind === "player" && session.now() - next.at < LIVE_MS;
    const timer = setTimeout(
      () => {
        show(upNext);
        session.shown(next.n);
      },
      live ? 0 : pauseMs(backlog.length),
    );
    return () => clearTimeout(timer);
  }, [next?.n]);

  const botIsNext = table.seats[view.turn ?? -1]?.kind === "bot";
  const moving = next || botIsNext || session.pending.value.length > 0 ? view.turn : null;
  const isOwn = moving !== null && table.you.includes(moving) && !standIns.has(moving);
  const isTheirs = moving !== null && !isOwn && table.seats[moving]?.kind !== "open";
  const headline = isTheirs ? standIns.describePlaying(moving, speaker(moving)) : null;
  useLayoutEffect(() => {
    session.headline.value = headline;
  }, [headline]);

  const seat = next || view.turn === null ? undefined : seatToMove({ ...table, waitingOn: [view.turn] });
  async function onChoose(square: Square): Promise<void> {
    if (seat === undefined) return;
    show({ seat, square, was: view.board[square] ?? null, ...effectOf(view, seat, square) });
    const refusal = await session.send({ square }, seat);
    if (!refusal) return;
    setPlayed(null);
    const why = explain(refusal);
    toast(t`Your move was taken back. ${why}`);
  }

  return (
    <Scene
      view={{ ...view, last: view.last ?? played?.square ?? null }}
      names={table.seats.map(nameOf)}
      you={table.you}
      standIns={table.seats.map((_, at) => standIns.has(at))}
      places={next ? undefined : table.result?.places}
      played={played}
      note={played?.said ?? rulesInForce(view)}
    >
      <Squares
        board={view.board}
        turn={
          seat === undefined
            ? null
            : { colour: seat, effects: view.board.map((_, square) => effectOf(view, seat, square)) }
        }
        onChoose={onChoose}
      />
    </Scene>
  );
}

function rulesInForce({ scoring }: View): string {
  return scoring === "any"
    ? t`Fill a hollow, or turn a sphere one step round this ring. Lines of any colour score 1, 3, 9 and 27.`
    : t`Fill a hollow, or turn a sphere one step round this ring. Lines of your colour score 1, 3, 9 and 27.`;
}
