import { Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Square } from "#games/spheres/board.ts";
import type { View } from "#games/spheres/state.ts";
import { explain } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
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
export function Help({ session, view, seat }: Props) {
  const { seats } = session.table.value;
  const [asking, setAsking] = useState<"undo" | null>(null);
  const hasBots = seats.some(({ kind }) => kind === "bot");
  const hasMoved = view.recent?.some((choice) => seats[choice.seat]?.kind === "player");

  async function undo(): Promise<void> {
    const refusal = await session.send({ type: "undo" }, seat);
    if (refusal) toast(explain(refusal));
    else announce(t`The move was taken back.`);
  }

  return (
    <>
      <button
        type="button"
        class="button"
        disabled={seat === undefined || !hasMoved}
        onClick={() => (hasBots && !view.assisted ? setAsking("undo") : undo())}
      >
        <Undo2 /> {t`Undo`}
      </button>
      {asking && (
        <Confirm
          title={t`Take your move back?`}
          verb={t`Undo`}
          onConfirm={undo}
          onClose={() => setAsking(null)}
        >
          {t`This game will then not count for the leaderboard or the ladder.`}
        </Confirm>
      )}
    </>
  );
}
