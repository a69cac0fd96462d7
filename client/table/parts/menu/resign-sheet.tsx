import { t } from "#i18n/macro.ts";
import { useAction } from "../../../net/use-action.ts";
import { ConfirmButton } from "../../../ui/controls/confirm.tsx";
import { Sheet } from "../../../ui/sheet.tsx";
import { nameOf, namesOf, otherPeople } from "../../seats.ts";
import { commandsAt } from "../commands.ts";
import type { TableProps } from "../props.ts";

/** For a device that has several seats. */
export default function ResignSheet({
  session,
  ui,
  seats,
  onClose,
}: TableProps & { seats: number[]; onClose(): void }) {
  const table = session.table.value;
  const { busy, run } = useAction();
  const choice = (label: string, name: string, seat?: number) => (
    <ConfirmButton
      key={label}
      label={label}
      question={t`Resign for ${name}?`}
      warning={t`They will be placed last, and cannot take the seat back.`}
      verb={t`Resign`}
      disabled={busy}
      onConfirm={() => run(() => commandsAt(session).resign(seat).then(onClose))}
    />
  );
  return (
    <Sheet title={t`Who is resigning?`} onClose={onClose}>
      {seats.map((seat) =>
        choice(
          [...new Set([nameOf(table.seats[seat]), ui.seatName(seat, table.options)])].join(" · "),
          namesOf(table, [seat]),
          seat,
        ),
      )}
      {otherPeople(table).length > 0 && choice(t`Everyone on this device`, namesOf(table, seats))}
    </Sheet>
  );
}
