import { useState } from "preact/hooks";
import { Trans, t } from "#i18n/macro.ts";
import { useAction } from "../../net/use-action.ts";
import { ensurePlayer, me } from "../../player/me.ts";
import { NameInput } from "../../player/name-input.tsx";
import { deferred } from "../../ui/deferred.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { commandsAt } from "./commands.ts";
import type { TableProps } from "./props.ts";

const WhoIsPlaying = deferred(() => import("../../player/who-is-playing.tsx"));

/** From a link to a seat: a name, if this browser has none, and one button. */
export function Join({ session }: TableProps) {
  const [typed, setTyped] = useState("");
  const [switching, setSwitching] = useState(false);
  const { busy, submit } = useAction();
  async function join(): Promise<void> {
    if (!me.value) {
      await ensurePlayer(typed, { table: session.table.value.id });
      session.reconnect();
    }
    await commandsAt(session).join();
  }
  if (me.value === undefined) return null;
  if (me.value) {
    const { name } = me.value;
    return (
      <>
        <button type="button" class="button primary" disabled={busy} onClick={submit(join)}>
          <span class="clipped">
            <Trans>
              Join as <bdi>{name}</bdi>
            </Trans>
          </span>
        </button>
        <button type="button" class="button" onClick={() => setSwitching(true)}>
          {t`Not you?`}
        </button>
        {switching && (
          <Sheet title={t`Who is playing?`} onClose={() => setSwitching(false)}>
            <WhoIsPlaying invitation={{ table: session.table.value.id }} onChosen={() => location.reload()} />
          </Sheet>
        )}
      </>
    );
  }
  return (
    <form onSubmit={submit(join)}>
      <NameInput value={typed} onChange={setTyped} />
      <button type="submit" class="button primary" disabled={busy}>
        {t`Join`}
      </button>
    </form>
  );
}

/** Takes a further seat for someone sharing this device. */
export function PlayHere({ session, ui, seat }: TableProps & { seat: number }) {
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
