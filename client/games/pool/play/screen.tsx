// The scene, fed by a session: at a table on the server, or on this device.

import { batch } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { RECENT_ENTRIES } from "#games/contract/detail.ts";
import type { MoveEntry } from "#games/contract/game.ts";
import type { Stroke } from "#games/pool/physics/cue.ts";
import type { Move } from "#games/pool/state.ts";
import { announce } from "../../../ui/messages.tsx";
import { StandIns } from "../../stand-ins.ts";
import { useShotControls } from "../controls/shot-controls.ts";
import { describeDecision, soloStatus } from "../text.ts";
import { Scene } from "./scene.tsx";
import { isMove, namesAt, type PoolSession, sourceOf, viewBefore } from "./source.ts";

/** How long another player's nomination or re-rack is left to be read. */
const DECISION_MS = 900;

interface Props {
  session: PoolSession;
  /** By seat, in place of the table's own. */
  names?: string[];
  /** Played for the viewer as the screen opens. */
  opening?: Stroke | undefined;
}

export function Screen({ session, names, opening }: Props) {
  const standIns = useMemo(() => new StandIns(session), []);
  const controls = useShotControls(() => sourceOf(session, standIns, names));
  const { source, playback } = controls;
  const table = session.table.value;
  const seated = table.you.length > 0;
  const [next] = session.backlog.value;
  const rolling = playback.rolling.value;
  const shotIn = (entry: MoveEntry<Move> | undefined) =>
    entry?.move.type === "shot" ? playback.simulate(viewBefore(entry), entry.move) : null;

  useLayoutEffect(() => {
    if (!opening) return;
    controls.restore(opening);
    controls.shoot("watched");
  }, []);

  useEffect(() => {
    if (table.version === 0) return;
    session.log(Math.max(0, table.logged - RECENT_ENTRIES)).then(
      (entries) => {
        playback.last.value ??= shotIn(entries.filter(isMove).findLast(({ move }) => move.type === "shot"));
      },
      // With no network, the last shot cannot be watched again.
      () => {},
    );
  }, []);

  useEffect(() => {
    if (!next || rolling) return;
    if (!isMove(next)) return session.shown(next.n);
    const shot = shotIn(next);
    if (shot) {
      return playback.show(shot, "watched", () => {
        const strikers = source.names.peek();
        session.shown(next.n);
        controls.report(shot, strikers);
      });
    }
    const said = describeDecision(viewBefore(next), next.move, source.names.peek());
    if (said) announce(said);
    const timer = setTimeout(() => session.shown(next.n), said ? DECISION_MS : 0);
    return () => clearTimeout(timer);
  }, [next?.n, rolling]);

  // The table already knows how the shot ends, and the status line must not give that away.
  const striker =
    rolling && rolling.showing !== "replay" ? rolling.view.turn : next && isMove(next) ? next.seat : null;
  const headline =
    (seated ? soloStatus(controls.shown.value) : null) ??
    (striker === null ? null : standIns.describePlaying(striker, source.names.value[striker] ?? ""));
  useLayoutEffect(() => {
    session.busy.value = striker !== null;
    session.headline.value = headline;
  }, [striker, headline]);

  // Someone who has just joined is shown the shot that left them this table.
  const wasSeated = useRef(seated);
  useEffect(() => {
    if (seated && !wasSeated.current && !rolling) playback.replay();
    wasSeated.current = seated;
  }, [seated]);

  function skipVisit(): void {
    const unshown = session.backlog.peek().filter(isMove);
    const entry = unshown.findLast(({ move }) => move.type === "shot");
    const [last, strikers] = [shotIn(entry), names ?? namesAt(session, standIns, entry?.n)];
    batch(() => {
      playback.stop();
      session.shown();
      if (!last) return;
      playback.last.value = last;
      controls.report(last, strikers);
    });
  }

  return (
    <Scene
      controls={controls}
      seated={seated}
      onSkip={rolling?.showing === "watched" ? skipVisit : undefined}
    />
  );
}
