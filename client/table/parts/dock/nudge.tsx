import { BellRing } from "lucide-preact";
import type { TableView } from "#api";
import { t } from "#i18n/macro.ts";
import { useAction } from "../../../net/use-action.ts";
import { toast } from "../../../ui/messages.tsx";
import { namesOf } from "../../seats.ts";
import { commandsAt } from "../commands.ts";
import type { TableProps } from "../props.ts";

/** Undefined if nobody is waited on. */
export function nudgeLabel(table: TableView): string | undefined {
  if (!table.nudge) return;
  const { seats } = table.nudge;
  const names = namesOf(table, seats);
  return seats.length > 2 ? t`Nudge the others` : t`Nudge ${names}`;
}

export async function nudge(session: TableProps["session"]): Promise<void> {
  await commandsAt(session).nudge();
  toast(t`They will see a reminder on their home page, and get a notice if they take them.`);
}

export default function NudgeButton({ session }: Pick<TableProps, "session">) {
  const { busy, run } = useAction();
  const table = session.table.value;
  const label = nudgeLabel(table);
  if (!table.nudge) return null;
  return (
    <button
      type="button"
      class="button icon"
      aria-label={label}
      title={label}
      disabled={busy}
      onClick={() => run(() => nudge(session))}
    >
      <BellRing />
    </button>
  );
}
