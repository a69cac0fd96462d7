import { useState } from "preact/hooks";
import { t } from "#i18n/macro.ts";
import { useAction } from "../../../net/use-action.ts";
import { NameInput } from "../../../player/name-input.tsx";
import { Sheet } from "../../../ui/sheet.tsx";
import { commandsAt } from "../commands.ts";
import type { TableProps } from "../props.ts";

/** Takes a further seat for someone sharing this device. */
export default function PlayHere({ session, ui, seat }: TableProps & { seat: number }) {
  const [name, setName] = useState<string | null>(null);
  const { busy, submit } = useAction();
  const stockName = ui.seatName(seat, session.table.value.options);
  const take = () => commandsAt(session).join({ seat, name: name?.trim() || stockName });
  if (session.table.value.barred) return null;
  return (
    <>
      <button type="button" class="button" onClick={() => setName("")}>
        {t`Play this seat here`}
      </button>
      {name !== null && (
        <Sheet title={t`Play this seat here`} onClose={() => setName(null)}>
          <form class="stack" onSubmit={submit(take)}>
            <p>{t`You will pass this device between you.`}</p>
            <NameInput optional label={t`Their name`} value={name} onChange={setName} />
            <button type="submit" class="button primary" disabled={busy}>
              {t`Take the seat`}
            </button>
          </form>
        </Sheet>
      )}
    </>
  );
}
