import { useState } from "preact/hooks";
import { Trans, t } from "#i18n/macro.ts";
import { api } from "../../../net/api.ts";
import { useAction } from "../../../net/use-action.ts";
import { useLoad } from "../../../net/use-load.ts";
import { me, switchTo } from "../../../player/me.ts";
import { playerIdOf } from "../../seats.ts";
import ClaimSheet from "../claim-sheet.tsx";
import { claimableSeats } from "../claims.ts";
import type { TableProps } from "../props.ts";

/** The dock of someone with no seat to take. Another of this browser's players may have one. */
export default function Watching({ session }: TableProps) {
  const [claiming, setClaiming] = useState(false);
  const { busy, run } = useAction();
  const load = useLoad("", () => api("GET /browser/players"));
  const table = session.table.value;
  const claimable = claimableSeats(table);
  const seated = (load.value?.players ?? []).filter(
    ({ id }) => id !== me.value?.id && table.seats.some((seat) => playerIdOf(seat) === id),
  );
  if (seated.length > 0 && !table.barred)
    return (
      <>
        {seated.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            class="button primary"
            disabled={busy}
            onClick={() => run(() => switchTo(id).then(() => location.reload()))}
          >
            <span class="clipped">
              <Trans>
                Play as <bdi>{name}</bdi>
              </Trans>
            </span>
          </button>
        ))}
      </>
    );
  return (
    <>
      <span class="soft">
        {table.barred ? t`The host removed you from this table.` : t`You are watching.`}
      </span>
      {claimable.length > 0 && (load.value || load.error) && (
        <button type="button" class="button" onClick={() => setClaiming(true)}>
          {t`This is my seat`}
        </button>
      )}
      {claiming && <ClaimSheet session={session} claimable={claimable} onClose={() => setClaiming(false)} />}
    </>
  );
}
