import { Repeat } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import type { SeatRequest } from "#games/contract/seats.ts";
import { t } from "#i18n/macro.ts";
import { api } from "../../../net/api.ts";
import { useAction } from "../../../net/use-action.ts";
import { isLocal } from "../../../table/seats.ts";
import { useGuard } from "../../../ui/input/guard.ts";
import { boardOf, type WordsTable } from "../table.ts";

/** A new table with these dice. Other people's seats are left open. */
export function SameBoard({ table }: { table: WordsTable }) {
  const { route } = useLocation();
  const { busy, run } = useAction();
  // As time runs out, this takes the place of the dice.
  const guard = useGuard();
  const { game, options, you, state } = table;
  if (you.length === 0 || isLocal(table) || (options.daily && !table.replayOpen)) return null;

  async function again(): Promise<void> {
    const seats = table.seats.map((info, seat): SeatRequest => {
      if (info.kind === "bot") return { kind: "bot", level: info.level };
      if (info.kind === "open" || !you.includes(seat)) return { kind: "open" };
      return { kind: "me", ...(seat !== you[0] && { name: info.name }) };
    });
    const same = { ...options, board: boardOf(state), minPoints: 0, daily: false };
    route(`/t/${(await api("POST /tables", { json: { game, options: same, seats } })).id}`);
  }
  return (
    <p>
      <button type="button" class="button" disabled={busy} onClick={() => run(again)} {...guard}>
        <Repeat /> {t`Same board again`}
      </button>
    </p>
  );
}
