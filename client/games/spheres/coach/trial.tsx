import type { Progress } from "#games/spheres/state.ts";
import { t } from "#i18n/macro.ts";
import { useLoad } from "../../../net/use-load.ts";
import { askWorker } from "../../../table/session/bot-worker.ts";
import { toast } from "../../../ui/messages.tsx";
import { Pending } from "../../../ui/states.tsx";
import { Screen } from "../play/screen.tsx";
import type { SpheresRules } from "../rules.ts";
import { startBots } from "../start-bots.ts";
import { openPosition } from "./position.ts";

/** Plays on from a position of a game under review, against the computer. */
export default function Trial({ rules, position }: { rules: SpheresRules; position: Progress }) {
  async function open() {
    const worker = startBots();
    const onFailure = () => toast(t`The computer did not load. Reload to try again.`);
    return { worker, session: await openPosition(rules, position, { think: askWorker(worker), onFailure }) };
  }
  const load = useLoad("", open, ({ worker, session }) => {
    session.close();
    worker.terminate();
  });
  return load.value ? <Screen session={load.value.session} /> : <Pending load={load} />;
}
