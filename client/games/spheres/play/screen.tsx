import { useSignal } from "@preact/signals";
import { Eye, Route } from "lucide-preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Square } from "#games/spheres/board.ts";
import type { View } from "#games/spheres/state.ts";
import { explain } from "#i18n/i18n.ts";
import { plural, t } from "#i18n/macro.ts";
import { characterAt } from "../../../table/characters.ts";
import { nameOf, openSeats, otherPeople, seatToMove } from "../../../table/seats.ts";
import { deferred } from "../../../ui/deferred.tsx";
import { announce, toast } from "../../../ui/messages.tsx";
import { preference } from "../../../ui/storage.ts";
import { StandIns } from "../../stand-ins.ts";
import { Suggested } from "../draw/marks.tsx";
import { Scene } from "../draw/scene.tsx";
import { colourToPlay, type Played, playedAt, type SpheresSession, sound } from "../played.ts";
import { colourName, describeMove, describePreview, describeScoring, describeTaking } from "../text.ts";
import { describeDaily } from "./daily.ts";
import { Help, type Hint } from "./help.tsx";
import { type Looking, Squares } from "./squares.tsx";
import { useShown } from "./use-shown.ts";

const BestLine = deferred(() => import("../replay/best-line.tsx"));

const confirms = preference("spheres-confirm", false);

interface Props {
  session: SpheresSession;
  /** For the guided game, which offers no other help: the square to point at, if any. */
  guided?: { square: Square | undefined };
}

/** How many moves have been made since the viewer's last, or since that of whoever is on turn. */
function movesSince({ recent = [], turn }: View, you: number[]): number {
  const own = you.length === 1 ? you[0] : turn;
  return Math.max(1, recent.length - 1 - recent.findLastIndex(({ seat }) => seat === own));
}

const ConfirmToggle = () => (
  <button
    type="button"
    class="button icon"
    aria-label={t`Preview each move`}
    aria-pressed={confirms.value}
    onClick={() => {
      confirms.value = !confirms.value;
      toast(
        confirms.value ? t`One tap now shows a move, and a second plays it.` : t`One tap now plays a move.`,
      );
    }}
  >
    <Eye />
  </button>
);

export function Screen({ session, guided }: Props) {
  const { rules } = session;
  const table = session.table.value;
  const standIns = useMemo(() => new StandIns(session), [session]);
  const looking = useSignal<Looking>(null);
  const [shown, setShown] = useState<{ played: Played; said: string } | null>(null);
  const [given, setHint] = useState<Hint | null>(null);
  const [showsBest, setShowsBest] = useState(false);

  /** Several bots are all called "Computer", so in a sentence each goes by its colour. */
  function speaker(seat: number): string {
    const info = table.seats[seat];
    const isOneOfMany = !info || (info.kind === "bot" && info.playerId === undefined && !table.options.duel);
    return characterAt(table, seat) ?? (isOneOfMany ? colourName(seat) : standIns.nameOf(seat));
  }

  function show(played: Played): void {
    const said = describeMove(played, speaker(played.seat));
    setShown({ played, said });
    sound(played);
    announce(said);
  }

  const { view, isBehind } = useShown(session, show);
  const { daily } = view;
  const points = view.scores[0] ?? 0;
  const isSending = session.pending.value.length > 0;
  const moving = isBehind || isSending || table.seats[view.turn ?? -1]?.kind === "bot" ? view.turn : null;
  const isOwn = moving !== null && table.you.includes(moving) && !standIns.has(moving);
  const isTheirs = moving !== null && !isOwn && table.seats[moving]?.kind !== "open";
  const scored = daily && table.result && plural(points, { one: "# point", other: "# points" });
  const headline = isTheirs ? standIns.describePlaying(moving, speaker(moving)) : (scored ?? null);
  useLayoutEffect(() => {
    session.headline.value = headline;
  }, [headline]);

  const isUndoing = session.pending.value.some(({ move }) => "type" in move && move.type === "undo");
  const seat =
    isBehind || isUndoing || view.turn === null
      ? undefined
      : seatToMove({ ...table, waitingOn: [view.turn] });
  const position = JSON.stringify([view.board, view.turnsLeft, view.rotation]);
  useLayoutEffect(() => {
    if (looking.peek()?.picked) looking.value = null;
  }, [position]);

  async function onChoose(square: Square): Promise<void> {
    if (seat === undefined) return;
    show(playedAt(rules, view, square));
    const refusal = await session.send({ square }, seat);
    if (!refusal) return;
    const why = explain(refusal);
    toast(t`Your move was taken back. ${why}`);
  }

  const turn =
    seat === undefined
      ? null
      : {
          colour: colourToPlay(view),
          effects: view.board.map((_, square) => rules.effectOf(view, seat, square)),
        };
  // A move that was refused or undone is no longer spoken of.
  const last = shown && (isBehind || view.last === shown.played.square) ? shown : null;
  const hint = given?.position === position ? given : null;
  const suggested = turn && (hint?.square ?? guided?.square);

  function notes(): string[] {
    const picked = looking.value?.picked && turn?.effects[looking.value.square];
    if (looking.value && picked)
      return [describePreview(looking.value.square, picked), t`Tap it again to play it.`];
    if (hint) return [hint.text];
    const scoring = describeScoring(view.scoring);
    const rule = turn ? describeTaking(turn.colour, view) : scoring;
    return describeDaily(view, rule) ?? [...new Set([rule, last?.said ?? scoring])];
  }

  function tools() {
    if (daily?.best)
      return (
        <button type="button" class="button" onClick={() => setShowsBest(true)}>
          <Route /> {t`Show the best line`}
        </button>
      );
    const isAlone = table.you.length > 0 && otherPeople(table).length + openSeats(table).length === 0;
    if (guided || daily || !isAlone || (table.result && !isBehind)) return null;
    return (
      <Help
        session={session}
        view={view}
        position={position}
        seat={isSending ? undefined : seat}
        onHint={setHint}
      />
    );
  }

  if (showsBest && daily?.best)
    return <BestLine rules={rules} line={daily.best} onClose={() => setShowsBest(false)} />;
  return (
    <Scene
      view={{ ...view, last: view.last ?? last?.played.square ?? null }}
      names={table.seats.map((info, at) => characterAt(table, at) ?? nameOf(info))}
      you={table.you}
      standIns={table.seats.map((_, at) => standIns.has(at))}
      places={isBehind ? undefined : table.result?.places}
      played={last?.played ?? null}
      marked={movesSince(view, table.you)}
      notes={notes()}
      toggle={table.you.length > 0 && view.turn !== null && <ConfirmToggle />}
      tools={tools()}
    >
      {typeof suggested === "number" && <Suggested square={suggested} />}
      <Squares
        board={view.board}
        turn={turn}
        looking={looking}
        confirms={confirms.value}
        onChoose={onChoose}
      />
    </Scene>
  );
}
