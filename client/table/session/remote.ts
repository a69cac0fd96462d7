// The remote form of a session: a table on the server, by socket and by HTTP.

import type { TableView } from "#api";
import type { Descriptor } from "#games/contract/descriptor.ts";
import { ApiError, api } from "../../net/api.ts";
import { checkMe } from "../../player/me.ts";
import { toast } from "../../ui/messages.tsx";
import { inBrowser } from "./in-browser.ts";
import type { Rules } from "./session.ts";
import { Socket } from "./socket.ts";
import { TableSession } from "./table-session.ts";
import type { Listener, Transport } from "./transport.ts";

export const fetchTable = (id: string, brief = true): Promise<TableView> =>
  api("GET /tables/:id", { param: { id }, query: { brief: `${brief}` } });

/** A device that is signed out comes back as a watcher, and nothing else would tell the page. */
function noticingSignOut(listener: Listener): Listener {
  let wasSeated = false;
  return {
    ...listener,
    heard(news) {
      const isSeated = news.table.you.length > 0;
      if (wasSeated && !isSeated) checkMe();
      wasSeated = isSeated;
      listener.heard(news);
    },
  };
}

export const serverTransport = (id: string): Transport => ({
  connect: (listener) => new Socket(id, noticingSignOut(listener)),
  view: ({ brief }) =>
    fetchTable(id, brief).catch((error) => {
      if (error instanceof ApiError && error.status === 404) return null;
      if (error instanceof ApiError && error.code === "quota") toast(error.message);
      throw error;
    }),
  move: (move) =>
    api("POST /tables/:id/moves", { param: { id }, json: move }).then(
      (table) => ({ table }),
      (error) => {
        if (!(error instanceof ApiError) || error.retryable) throw error;
        return { refusal: error };
      },
    ),
  log: (after) => api("GET /tables/:id/moves", { param: { id }, query: { after } }),
});

export const openRemoteSession = (
  table: TableView,
  descriptor: Descriptor<object>,
  rules: Rules,
): Promise<TableSession> =>
  TableSession.open(table, { descriptor, rules, transport: serverTransport(table.id), ...inBrowser });
