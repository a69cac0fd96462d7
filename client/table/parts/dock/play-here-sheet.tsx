import { useState } from "preact/hooks";
import { t } from "#i18n/macro.ts";
import { useAction } from "../../../net/use-action.ts";
import { NameInput } from "../../../player/name-input.tsx";
import { Sheet } from "../../../ui/sheet.tsx";
import { commandsAt } from "../commands.ts";
import type { TableProps } from "../props.ts";

type Props = TableProps & { seat: number; onClose(): void };

export default function PlayHereSheet({ session, ui, seat, onClose }: Props) {
  const [name, setName] = useState("");
  const { busy, submit } = useAction();
  const stockName = ui.seatName(seat, session.table.value.options);
  const take = () => commandsAt(session).join({ seat, name: name.trim() || stockName });
  return (
    <Sheet title={t`Play this seat here`} onClose={onClose}>
      <form class="stack" onSubmit={submit(take)}>
        <p>{t`You will pass this device between you.`}</p>
        <NameInput optional label={t`Their name`} value={name} onChange={setName} />
        <button type="submit" class="button primary" disabled={busy}>
          {t`Take the seat`}
        </button>
      </form>
    </Sheet>
  );
}
