import { useState } from "preact/hooks";
import { Trans, t } from "#i18n/macro.ts";
import { useAction } from "../../../net/use-action.ts";
import { ensurePlayer, me } from "../../../player/me.ts";
import { NameInput } from "../../../player/name-input.tsx";
import { deferred } from "../../../ui/deferred.tsx";
import { Sheet } from "../../../ui/sheet.tsx";
import { commandsAt } from "../commands.ts";
import type { TableProps } from "../props.ts";

const WhoIsPlaying = deferred(() => import("../../../player/who-is-playing.tsx"));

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
