import { useState } from "preact/hooks";
import { api } from "../../net/api.ts";
import { useAction } from "../../net/use-action.ts";
import { useLoad } from "../../net/use-load.ts";
import { type Audience, AudienceChoice, listingFor } from "../../player/audience.tsx";
import type { Session } from "../session/session.ts";

/** The host's choice of where a table's open seats are shown. */
export default function Listing({ session }: { session: Pick<Session, "table"> }) {
  const { id, listed } = session.table.value;
  const clubs = useLoad("", () => api("GET /me/clubs")).value?.clubs ?? [];
  const [chosen, setChosen] = useState<Audience>();
  const { run } = useAction();
  // Anyone may see the table, so it does not say which club.
  const club = (clubs.length === 1 && clubs[0]?.id) || "club";
  const stored = listed === "club" ? club : (listed ?? "link");
  async function list(audience: Audience): Promise<void> {
    await api("PUT /tables/:id/listing", { param: { id }, json: listingFor(audience) });
    setChosen(audience);
  }
  return <AudienceChoice clubs={clubs} value={chosen ?? stored} onChange={(to) => run(() => list(to))} />;
}
