import { t } from "#i18n/macro.ts";
import { me } from "../../player/me.ts";
import LinkCard from "../../ui/link-card.tsx";
import type { Session } from "../session/session.ts";
import Listing from "./listing.tsx";

interface Props {
  session: Pick<Session, "table">;
  url: string;
  inviting: boolean;
}

/** A table's link, what it lets someone do, and the host's choice to list the table. */
export default function LinkOffer({ session, url, inviting }: Props) {
  return (
    <>
      <LinkCard url={url} />
      <p class="soft">
        {inviting
          ? t`Whoever opens the link can take an open seat. They need only type a name.`
          : t`Whoever opens the link can watch.`}
      </p>
      {inviting && session.table.value.host.playerId === me.value?.id && <Listing session={session} />}
    </>
  );
}
