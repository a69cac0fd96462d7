import { RotateCcw } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { TOP_LEVEL } from "#games/pool/descriptor.ts";
import { t } from "#i18n/macro.ts";
import { useLoad } from "../../../net/use-load.ts";
import { useTitle } from "../../../player/title.ts";
import { askWorker } from "../../../table/session/bot-worker.ts";
import { Select } from "../../../ui/controls/fields.tsx";
import { Pending } from "../../../ui/states.tsx";
import { Tool } from "../controls/tool.tsx";
import { Screen } from "../play/screen.tsx";
import type { PoolSession } from "../play/source.ts";
import { describePlaying } from "../text.ts";
import { LocalPage, openPool } from "./local-page.tsx";

const LEVELS = Array.from({ length: TOP_LEVEL }, (_, i) => i + 1);

function statusOf({ table, headline }: PoolSession, names: string[]): string {
  const { over, turn } = table.value.state;
  const name = names[turn] ?? "";
  return headline.value ?? (over ? t`${name} won` : describePlaying(names, turn));
}

/** Computer against computer, on this device. */
export default function Demo() {
  const names = [t`Ivory`, t`Ebony`];
  const [levels, setLevels] = useState([TOP_LEVEL, 6]);
  const [failed, setFailed] = useState(false);
  const worker = useMemo(
    () => new Worker(new URL("../bot-worker.ts", import.meta.url), { type: "module" }),
    [],
  );
  const think = useMemo(() => askWorker(worker), []);
  useEffect(() => () => worker.terminate(), []);
  useTitle(t`Pool demo`);

  const open = () =>
    openPool({
      options: { mode: "match", frames: 5, first: 0 },
      seats: levels.map((level) => ({ kind: "bot", level })),
      names,
      bots: { think, onFailure: () => setFailed(true) },
    });
  const load = useLoad("", open, ({ session }) => session.close());
  const session = load.value?.session;

  function changeLevel(seat: number, level: number): void {
    setLevels(levels.with(seat, level));
    void load.value?.apply({ type: "bot", seat, level });
  }

  const status = session ? statusOf(session, names) : "";
  return (
    <LocalPage
      caption={t`Pool · demo`}
      status={failed ? t`The computer did not load. Reload to try again.` : status}
      tools={<Tool label={t`New match`} Icon={RotateCcw} run={load.reload} look="quiet" />}
      dock={
        <div class="dock">
          {names.map((name, seat) => (
            <Select
              key={name}
              bare
              label={t`${name}’s level`}
              choices={LEVELS.map((level) => [level, t`${name}, level ${level}`] as const)}
              value={levels[seat] ?? 1}
              onChange={(level) => changeLevel(seat, level)}
            />
          ))}
        </div>
      }
    >
      {session ? (
        <Screen key={session.table.value.id} session={session} names={names} />
      ) : (
        <Pending load={load} />
      )}
    </LocalPage>
  );
}
