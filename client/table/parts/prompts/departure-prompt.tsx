import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { TableView } from "#api";
import { t } from "#i18n/macro.ts";
import { me } from "../../../player/me.ts";
import { preference } from "../../../ui/storage.ts";
import { describeEnding } from "../../endings.ts";
import { activeSeats, isSolo } from "../../seats.ts";
import { commandsAt } from "../commands.ts";
import type { TableProps } from "../props.ts";
import { Prompt } from "./prompt.tsx";

/** Leaves out what the viewer did themselves, and what the dock tells them already. */
function news(table: TableView): TableView["departures"] {
  const { departures, you, host, barred } = table;
  const isHost = host.playerId === me.value?.id;
  return departures.map((departure, seat) => {
    if (departure === "removed" || departure === "absent") return isHost || barred ? null : departure;
    return you.length === 1 && you[0] === seat && departure !== "late" ? null : departure;
  });
}

/** Says what has become of a seat while the game goes on. Once there is nothing new, it shows its children. */
export default function DeparturePrompt({
  session,
  children,
}: Pick<TableProps, "session"> & { children: ComponentChildren }) {
  const table = session.table.value;
  const dismissed = useMemo(() => preference(`told:${table.id}:${me.value?.id}`, ""), [me.value?.id]);
  const departures = news(table);
  const text = describeEnding({ ...table, departures, barred: false });
  if (!text || dismissed.value === departures.join()) return <>{children}</>;
  const { closingMove, takesTurns } = session.descriptor;
  const isLast =
    isSolo(table) && activeSeats(table).length === 1 && table.seats.some((seat) => "resigned" in seat);
  const end = {
    label: t`End the game`,
    run: () => commandsAt(session).close(),
    askFirst: {
      question: t`End the game?`,
      warning: t`The scores will stand as they are. Whoever left is placed last.`,
    },
  };
  return (
    <Prompt
      actions={isLast && closingMove && takesTurns(table.options) ? [end] : []}
      dismissLabel={t`Dismiss`}
      onDismiss={() => {
        dismissed.value = departures.join();
      }}
    >
      {text}
    </Prompt>
  );
}
