import { Download, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "#i18n/macro.ts";
import { api } from "../../net/api.ts";
import { useAction } from "../../net/use-action.ts";
import { become } from "../../player/me.ts";
import { toast } from "../../ui/messages.tsx";
import { download } from "../../ui/share.ts";
import { Confirm } from "../../ui/sheet.tsx";

async function downloadEverything(): Promise<void> {
  let { cursor, ...everything } = await api("GET /me/export");
  while (cursor) {
    const page = await api("GET /me/export", { query: { cursor } });
    everything.tables.push(...page.tables);
    if (page.tournaments) everything.tournaments = [...(everything.tournaments ?? []), ...page.tournaments];
    cursor = page.cursor;
  }
  download(
    "parlour-export.json",
    new Blob([JSON.stringify(everything, null, 1)], { type: "application/json" }),
  );
}

async function deleteMe(): Promise<void> {
  await api("DELETE /me");
  become(null);
  toast(t`You have been deleted.`);
}

export function YourData() {
  const [asking, setAsking] = useState(false);
  const { busy, run } = useAction();
  return (
    <div class="row">
      <button type="button" class="button" disabled={busy} onClick={() => run(downloadEverything)}>
        <Download /> {t`Export everything`}
      </button>
      <button type="button" class="button danger" disabled={busy} onClick={() => setAsking(true)}>
        <Trash2 /> {t`Delete me`}
      </button>
      {asking && (
        <Confirm
          title={t`Delete yourself?`}
          verb={t`Delete me for good`}
          onConfirm={() => run(deleteMe)}
          onClose={() => setAsking(false)}
        >
          {t`Your name, chat, scores and ratings go, and your games are resigned. Your opponents keep their replays. This cannot be undone.`}
        </Confirm>
      )}
    </div>
  );
}
