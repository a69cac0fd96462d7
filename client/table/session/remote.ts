// The remote form of a session: a table on the server, by socket and by HTTP.

import type { OpenedTable, TableView } from "#api";
import type { Descriptor } from "#games/contract/descriptor.ts";
import { ApiError, api, isUnreachable } from "../../net/api.ts";
import { serverNow } from "../../net/clock.ts";
import { checkMe } from "../../player/me.ts";
import { askForTable } from "../../player/visit.ts";
import { toast } from "../../ui/messages.tsx";
import { inBrowser } from "./in-browser.ts";
import type { Rules } from "./session.ts";
import { Socket } from "./socket.ts";
import { TableSession } from "./table-session.ts";
import type { Listener, Transport } from "./transport.ts";

export const fetchTable = (id: string, brief: boolean, screen?: string): Promise<TableView> =>
  api("GET /tables/:id", {
    param: { id },
    query: { brief: `${brief}`, ...(screen !== undefined && { screen }) },
  });

const keptTables = () => import("../../player/kept-tables.ts");

/** If the server cannot be reached, it is the table as this device last saw it. */
export async function loadTable(id: string): Promise<OpenedTable> {
  try {
    return await askForTable(id);
  } catch (error) {
    const store = await keptTables().catch(() => null);
    if (error instanceof ApiError && error.status === 404) await store?.forgetTable(id);
    const kept = isUnreachable(error) && (await store?.findTable(id));
    if (kept) return { ...kept, now: serverNow() };
    throw error;
  }
}

/** A device that is signed out comes back as a watcher, and nothing else would tell the page. */
function noticingSignOut(listener: Listener, opened: TableView): Listener {
  let wasSeated = opened.you.length > 0;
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

/** With a `screenKey`, it is a big screen's, which has no seat. */
export const serverTransport = (id: string, screenKey?: string): Transport => ({
  connect: (listener) => new Socket(id, listener, screenKey),
  view: ({ brief }) =>
    fetchTable(id, brief, screenKey).catch((error) => {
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

export async function openRemoteSession(
  table: OpenedTable,
  descriptor: Descriptor<object>,
  rules: Rules,
): Promise<TableSession> {
  const transport = serverTransport(table.id);
  const session = await TableSession.open(table, {
    descriptor,
    rules,
    transport: { ...transport, connect: (listener) => transport.connect(noticingSignOut(listener, table)) },
    ...inBrowser,
  });
  keptTables().then(
    ({ keepFollowing }) => keepFollowing(session),
    () => {},
  );
  return session;
}
