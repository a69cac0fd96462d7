import { Copy, Share2 } from "lucide-preact";
import { say } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { QrButton } from "../../ui/controls/qr-button.tsx";
import { deferred } from "../../ui/deferred.tsx";
import { canShare, copyLink, share } from "../../ui/share.ts";
import { Sheet } from "../../ui/sheet.tsx";
import { freeSeats } from "../seats.ts";
import type { Session } from "../session/session.ts";

const LinkOffer = deferred(() => import("./link-offer.tsx"));

type Props = { session: Pick<Session, "table"> & { descriptor: Pick<Session["descriptor"], "title"> } };

export const tableLink = (id: string): string => `${location.origin}/t/${id}`;

export function LinkSheet({ session, onClose }: Props & { onClose(): void }) {
  const table = session.table.value;
  const inviting = !table.result && freeSeats(table).length > 0;
  return (
    <Sheet title={inviting ? t`Invite a friend` : t`This table’s link`} onClose={onClose}>
      <LinkOffer session={session} url={tableLink(table.id)} inviting={inviting} />
    </Sheet>
  );
}

/** Share, copy and QR. It is the main thing to press unless there is a move to make first. `brief` is for a full row. */
export function Invite({ main, brief = false, ...props }: Props & { main: boolean; brief?: boolean }) {
  const { id } = props.session.table.value;
  const game = say(props.session.descriptor.title);
  const url = tableLink(id);
  const send = () => (canShare ? share(t`Play ${game} with me.`, url) : copyLink(url));
  return (
    <>
      {!brief && (
        <button type="button" class={main ? "button primary" : "button"} onClick={send}>
          {canShare ? <Share2 /> : <Copy />}
          {canShare ? t`Send link` : t`Copy link`}
        </button>
      )}
      <QrButton sheet={(onClose) => <LinkSheet {...props} onClose={onClose} />} />
    </>
  );
}
