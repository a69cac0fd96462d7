import type { LateChoice, SeatChange, TableView } from "#api";
import { explain } from "#i18n/i18n.ts";
import { api } from "../../net/api.ts";
import { toast } from "../../ui/messages.tsx";
import { activeSeats } from "../seats.ts";
import type { TableSession } from "../session/table-session.ts";

/** What a player can ask of a table on the server, besides moves. The session takes the table that each answers with. */
export function commandsAt(session: TableSession) {
  const param = { id: session.table.peek().id };
  const take = (answer: Promise<TableView>) => session.update(answer);
  return {
    join: (json: { seat?: number; name?: string } = {}) =>
      take(api("POST /tables/:id/join", { param, json })),
    /** With no seat, all of the player's. */
    resign: (seat?: number) => take(api("POST /tables/:id/resign", { param, json: { seat } })),
    decline: () => take(api("POST /tables/:id/decline", { param })),
    nudge: () => take(api("POST /tables/:id/nudge", { param })),
    consentToChat: (on: boolean) => take(api("PUT /tables/:id/chat", { param, json: { on } })),
    markSeen: () => take(api("POST /tables/:id/seen", { param })),
    withdrawClaim: () => take(api("DELETE /tables/:id/claims", { param })),
    /** Ends the game as it stands. */
    async close(): Promise<void> {
      const refusal = await session.send(
        session.descriptor.closingMove,
        activeSeats(session.table.peek())[0],
      );
      if (refusal) toast(explain(refusal));
    },
    changeSeat: (seat: number, json: SeatChange) =>
      take(api("PUT /tables/:id/seats/:seat", { param: { ...param, seat }, json })),
    actOnLateSeat: (action: LateChoice["action"]) =>
      take(api("POST /tables/:id/late", { param, json: { action } })),
    claim: (seat: number) => take(api("POST /tables/:id/claims", { param, json: { seat } })),
    judgeClaim: (playerId: string, approve: boolean) =>
      take(api("PUT /tables/:id/claims/:playerId", { param: { ...param, playerId }, json: { approve } })),
    say: (id: string, text: string) => take(api("POST /tables/:id/chat", { param, json: { id, text } })),
  };
}
