import type { Player } from "#api";
import { t } from "#i18n/macro.ts";
import { useAction } from "../../net/use-action.ts";
import { useLoad } from "../../net/use-load.ts";
import { isHidden, setHidden } from "../../player/me.ts";
import { noticesAreOn, turnNoticesOff, turnNoticesOn, whyNoNotices } from "../../player/notices/push.ts";
import { Toggle } from "../../ui/controls/fields.tsx";
import { SoundToggle } from "../../ui/controls/sound-toggle.tsx";
import { TestNotice } from "./test-notice.tsx";

export function Preferences({ player }: { player: Player }) {
  const notices = useLoad("", () => noticesAreOn({ thoroughly: true }));
  const { run } = useAction();
  const obstacle = whyNoNotices();
  return (
    <div>
      <SoundToggle />
      <Toggle
        label={t`Notices on this device`}
        hint={obstacle ?? t`When it is your turn, a friend joins or a game ends.`}
        disabled={obstacle !== null}
        value={notices.value ?? false}
        onChange={(on) => run(() => (on ? turnNoticesOn : turnNoticesOff)(player.id).finally(notices.reload))}
      />
      <TestNotice offered={notices.value ?? false} onLapsed={notices.reload} />
      <Toggle
        label={t`Show me on the leaderboards`}
        hint={t`Off, your scores are kept but only your name is public. Your clubs still see your results.`}
        value={!isHidden.value}
        onChange={(shown) => run(() => setHidden(!shown))}
      />
    </div>
  );
}
