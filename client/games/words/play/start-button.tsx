import { Play } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "#i18n/macro.ts";
import { namesOf } from "../../../table/seats.ts";
import { useGuard } from "../../../ui/input/guard.ts";
import { Confirm } from "../../../ui/sheet.tsx";
import { startIfReachable } from "../../start-clock.ts";
import { awaySeats, command, type WordsSession } from "../table.ts";

/** It asks before starting the clock of someone who is away, and will not start that of one who has yet to accept. */
export function StartButton({ session }: { session: WordsSession }) {
  const table = session.table.value;
  const button = useRef<HTMLButtonElement>(null);
  const [asking, setAsking] = useState(false);
  const guard = useGuard(table.state.seat);
  const away = awaySeats(table);
  const names = namesOf(table, away);
  const start = () => startIfReachable(session, () => command(session, "start"));

  // Not when the device is being passed on: the last player's Enter could start the next one's clock.
  useEffect(() => {
    if (table.you.length === 1 && document.activeElement === document.body) button.current?.focus();
  }, []);

  return (
    <>
      <button
        ref={button}
        type="button"
        class="button primary"
        disabled={session.pending.value.length > 0 || away.some((seat) => table.invited?.includes(seat))}
        onClick={() => (away.length > 0 ? setAsking(true) : start())}
        {...guard}
      >
        <Play /> {t`Shake the dice`}
      </button>
      {asking && (
        <Confirm
          title={away.length > 0 ? t`Start without ${names}?` : t`Everyone is here`}
          verb={t`Start now`}
          onConfirm={start}
          onClose={() => setAsking(false)}
        >
          {t`The clock runs for everyone. Whoever comes late gets the time that is left.`}
        </Confirm>
      )}
    </>
  );
}
