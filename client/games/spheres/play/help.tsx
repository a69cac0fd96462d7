import { Lightbulb, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Square } from "#games/spheres/board.ts";
import type { View } from "#games/spheres/state.ts";
import { explain } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { isLocal } from "../../../table/seats.ts";
import { announce, toast } from "../../../ui/messages.tsx";
import { Confirm } from "../../../ui/sheet.tsx";
import type { SpheresSession } from "../played.ts";

export interface Hint {
  /** The position that it was asked for. */
  position: string;
  square: Square;
  text: string;
}

interface Props {
  session: SpheresSession;
  view: View;
  position: string;
  /** The viewer's seat, while it is on turn. */
  seat: number | undefined;
  onHint(hint: Hint): void;
}

/** Undo, and against the computer a hint. The first use of either in such a game asks first. */
export function Help({ session, view, position, seat, onHint }: Props) {
  const table = session.table.value;
  const [asking, setAsking] = useState<"hint" | "undo" | null>(null);
  const [isThinking, setThinking] = useState(false);
  const hasBots = table.seats.some(({ kind }) => kind === "bot");
  const hasMoved = view.recent?.some((choice) => table.seats[choice.seat]?.kind === "player");

  async function undo(): Promise<void> {
    const refusal = await session.send({ type: "undo" }, seat);
    if (refusal) toast(explain(refusal));
    else announce(t`The move was taken back.`);
  }

  async function hint(): Promise<void> {
    setThinking(true);
    try {
      // A coach that does not load must not cost the game its ranking.
      const found = await (await import("../coach/ask.ts")).findHint(view);
      if (session.table.peek().version !== table.version || session.pending.peek().length > 0) return;
      const refusal = view.assisted ? null : await session.send({ type: "hint" }, seat);
      if (refusal) return toast(explain(refusal));
      onHint({ ...found, position });
      announce(found.text);
    } catch {
      toast(t`The coach did not load.`);
    } finally {
      setThinking(false);
    }
  }

  const actions = { hint, undo };
  const isAtStake = hasBots && !view.assisted && !isLocal(table);
  const ask = (help: "hint" | "undo") => (isAtStake ? setAsking(help) : actions[help]());
  return (
    <>
      {hasBots && (
        <button
          type="button"
          class="button"
          disabled={seat === undefined || isThinking}
          onClick={() => ask("hint")}
        >
          <Lightbulb /> {t`Hint`}
        </button>
      )}
      <button
        type="button"
        class="button"
        disabled={seat === undefined || !hasMoved}
        onClick={() => ask("undo")}
      >
        <Undo2 /> {t`Undo`}
      </button>
      {asking && (
        <Confirm
          title={asking === "hint" ? t`Show a hint?` : t`Take your move back?`}
          verb={asking === "hint" ? t`Show a hint` : t`Undo`}
          onConfirm={actions[asking]}
          onClose={() => setAsking(null)}
        >
          {t`This game will then not count for the leaderboard or the ladder.`}
        </Confirm>
      )}
    </>
  );
}
