import { useState } from "preact/hooks";
import { t } from "#i18n/macro.ts";
import { deferred } from "../../../ui/deferred.tsx";
import type { TableProps } from "../props.ts";

// The button may take a row of its own, so it cannot come late without moving the board.
const PlayHereSheet = deferred(() => import("./play-here-sheet.tsx"), { quiet: true });

/** Takes a further seat for someone sharing this device. */
export function PlayHere(props: TableProps & { seat: number }) {
  const [isOpen, setOpen] = useState(false);
  if (props.session.table.value.barred) return null;
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {t`Play this seat here`}
      </button>
      {isOpen && <PlayHereSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
