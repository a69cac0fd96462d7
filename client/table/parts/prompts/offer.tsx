import { useState } from "preact/hooks";
import { t } from "#i18n/macro.ts";
import { api } from "../../../net/api.ts";
import { useLoad } from "../../../net/use-load.ts";
import { me } from "../../../player/me.ts";
import { isTooOldForNotices, needsHomeScreen } from "../../../player/notices/ios.ts";
import { noticesAreOn, turnNoticesOn, whyNoNotices } from "../../../player/notices/push.ts";
import { deferred } from "../../../ui/deferred.tsx";
import { recall, remember } from "../../../ui/storage.ts";
import { Prompt } from "./prompt.tsx";

const RecoverySheet = deferred(() => import("../../../player/recovery.tsx"), { quiet: true });

type Kind = "notices" | "recovery";
type Stage = "asking" | "showing-code" | "done";

const keyOf = (offer: Kind) => `offered:${offer}:${me.value?.id}`;

/** The first offer that the player has neither taken up nor waved away. */
async function findOffer(): Promise<Kind | null> {
  const possible = whyNoNotices() === null || (needsHomeScreen() && !isTooOldForNotices());
  // In this order, since finding notices lost makes the offer stand again.
  if (possible && !(await noticesAreOn()) && !recall(keyOf("notices"), false)) return "notices";
  if (recall(keyOf("recovery"), false)) return null;
  return (await api("GET /me/devices")).hasRecoveryCode ? null : "recovery";
}

export default function Offer({ waiting, takesTurns }: { waiting: boolean; takesTurns: boolean }) {
  const { value: offer } = useLoad("", findOffer);
  const [stage, setStage] = useState<Stage>("asking");
  if (stage === "showing-code") return <RecoverySheet onClose={() => setStage("done")} />;
  const player = me.value;
  if (!offer || !player || !waiting || stage === "done") return null;
  const settle = (next: Stage) => {
    remember(keyOf(offer), true);
    setStage(next);
  };
  const dismiss = () => settle("done");
  if (offer === "recovery") {
    return (
      <Prompt
        actions={[{ label: t`Get a code`, run: async () => settle("showing-code") }]}
        onDismiss={dismiss}
      >
        {t`Keep your games even if this browser forgets you.`}
      </Prompt>
    );
  }
  if (needsHomeScreen()) return <Prompt onDismiss={dismiss}>{whyNoNotices()}</Prompt>;
  return (
    <Prompt
      actions={[{ label: t`Tell me`, run: () => turnNoticesOn(player.id).finally(dismiss) }]}
      onDismiss={dismiss}
    >
      {takesTurns ? t`Want a notice when it is your turn?` : t`Want a notice when your friends have played?`}
    </Prompt>
  );
}
