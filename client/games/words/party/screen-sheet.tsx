import { Tv } from "lucide-preact";
import { t } from "#i18n/macro.ts";
import { api } from "../../../net/api.ts";
import { useAction } from "../../../net/use-action.ts";
import { useLoad } from "../../../net/use-load.ts";
import { tableLink } from "../../../table/parts/invite.tsx";
import { copyLink } from "../../../ui/share.ts";
import { Sheet } from "../../../ui/sheet.tsx";
import { Pending } from "../../../ui/states.tsx";

/** For the host: the link that shows this table, and those that follow it, on a television. */
export default function ScreenSheet({ id, onClose }: { id: string; onClose(): void }) {
  const load = useLoad(id, () => api("POST /tables/:id/screen", { param: { id } }));
  const { busy, run } = useAction();
  const url = `${tableLink(id)}/screen#${load.value?.key}`;
  const shut = () => api("DELETE /tables/:id/screen", { param: { id } }).then(onClose);
  return (
    <Sheet title={t`Big screen`} onClose={onClose}>
      <p>{t`Open this link on a TV, or in a shared window. It takes no seat, and shows how to join, the dice and the scores.`}</p>
      {load.value ? (
        <>
          <input
            class="input"
            readOnly
            aria-label={t`Link`}
            value={url}
            onFocus={(event) => event.currentTarget.select()}
          />
          <div class="row">
            <a class="button primary" href={url} target="_blank" rel="noopener">
              <Tv /> {t`Open on this device`}
            </a>
            <button type="button" class="button" onClick={() => copyLink(url)}>
              {t`Copy`}
            </button>
          </div>
          <p class="soft">{t`Whoever has this link sees the dice as soon as the players do.`}</p>
          <button type="button" class="button quiet danger" disabled={busy} onClick={() => run(shut)}>
            {t`Stop this link working`}
          </button>
        </>
      ) : (
        <Pending load={load} />
      )}
    </Sheet>
  );
}
