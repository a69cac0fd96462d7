import { Share2, UserRoundPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import type { ClubPage } from "#api";
import { isolate } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import LinkCard from "../../ui/link-card.tsx";
import { canShare, share } from "../../ui/share.ts";
import { Sheet } from "../../ui/sheet.tsx";

export function InviteToClub({ club, ownUrl }: ClubPage) {
  const [showing, setShowing] = useState(false);
  const name = isolate(club.name);
  return (
    <>
      <button
        type="button"
        class={club.members.length > 1 ? "button" : "button primary"}
        onClick={() => setShowing(true)}
      >
        <UserRoundPlus /> {t`Invite`}
      </button>
      {showing && (
        <Sheet title={t`The club’s link`} onClose={() => setShowing(false)}>
          <LinkCard url={ownUrl} />
          {canShare && (
            <button
              type="button"
              class="button"
              onClick={() => share(t`Join ${name}, and play with us.`, ownUrl)}
            >
              <Share2 /> {t`Send link`}
            </button>
          )}
          <p class="soft">{t`Whoever opens the link can join. They need only type a name.`}</p>
        </Sheet>
      )}
    </>
  );
}
