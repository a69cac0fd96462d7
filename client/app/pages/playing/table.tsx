import { useEffect } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { say } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { loadScreens } from "../../../games/list.ts";
import { ApiError } from "../../../net/api.ts";
import { useLoad } from "../../../net/use-load.ts";
import { openTable } from "../../../player/inbox.ts";
import { me } from "../../../player/me.ts";
import { Page } from "../../../player/page.tsx";
import { useTitle } from "../../../player/title.ts";
import { caption } from "../../../table/caption.ts";
import { Frame } from "../../../table/frame.tsx";
import { rulesFor } from "../../../table/game.ts";
import { Dock } from "../../../table/parts/dock/dock.tsx";
import { Menu } from "../../../table/parts/menu/menu.tsx";
import { Prompts } from "../../../table/parts/prompts/prompts.tsx";
import type { TableProps } from "../../../table/parts/props.ts";
import { UnknownRules } from "../../../table/parts/unknown-rules.tsx";
import { isSolo, otherPeople, seatToMove } from "../../../table/seats.ts";
import { loadTable, openRemoteSession } from "../../../table/session/remote.ts";
import { isShowing, statusLine } from "../../../table/status.ts";
import { useSeen } from "../../../table/use-seen.ts";
import { deferred } from "../../../ui/deferred.tsx";
import { Failed, Pending } from "../../../ui/states.tsx";

// As a route of its own, it would split the code that the two share into more and larger files.
const BigScreenPage = deferred(() => import("./big-screen.tsx"));

const Chat = deferred(() => import("../../../table/parts/chat.tsx"), { quiet: true });

/** With no session if this page lacks the table's rules. */
async function open(id: string) {
  const table = await loadTable(id);
  const { descriptor, ui } = await loadScreens(table.game);
  const rules = rulesFor(ui, table.rules);
  const session = rules && (await openRemoteSession(table, descriptor, rules));
  return { ui, session };
}

function LiveTable(props: TableProps) {
  const { session, ui } = props;
  const table = session.table.value;
  const title = say(session.descriptor.title);
  const cup = table.context?.tournament;
  const status = statusLine(session);
  const calls = seatToMove(table) !== undefined && !isSolo(table);
  useEffect(() => {
    openTable.value = { id: table.id, calls };
    return () => {
      if (openTable.peek()?.id === table.id) openTable.value = null;
    };
  }, [calls]);
  useSeen(session);
  useTitle(`${status} · ${title}`);

  if (session.link.value === "gone") {
    return (
      <Page title={t`Table closed`}>
        <h1>{t`Table closed`}</h1>
        <p>{t`Its host cancelled it, or the operator removed it.`}</p>
        <Failed message={t`This table has been closed.`} />
      </Page>
    );
  }
  return (
    <Frame
      back={cup ? { href: `/tournaments/${cup.id}`, label: cup.name } : { href: "/", label: t`Home` }}
      caption={caption(title, table, session.now(), !ui.keepsTotals?.(table.options))}
      player={me.value?.name}
      status={status}
      urgent={seatToMove(table) !== undefined && !isShowing(session) && session.pending.value.length === 0}
      tools={
        <>
          {table.you.length > 0 && otherPeople(table).length > 0 && <Chat session={session} />}
          <Menu {...props} />
        </>
      }
      prompt={<Prompts {...props} />}
      dock={<Dock {...props} />}
    >
      <ui.Screen session={session} />
    </Frame>
  );
}

function OpeningTable({ id }: { id: string }) {
  const load = useLoad(
    id,
    () => open(id),
    ({ session }) => session?.close(),
  );
  if (load.value?.session) return <LiveTable key={id} ui={load.value.ui} session={load.value.session} />;
  if (!load.value && !load.error) return <Pending load={load} />;
  const isUnknown = load.error instanceof ApiError && load.error.status === 404;
  return (
    <Page title={t`Table`}>
      <h1>{t`This table did not open`}</h1>
      {load.value ? (
        <UnknownRules />
      ) : isUnknown ? (
        <Failed
          message={t`There is no table with that id. The link may be incomplete, or its host cancelled it, or nobody played at it for 30 days.`}
        />
      ) : (
        <Pending load={load} />
      )}
    </Page>
  );
}

export default function TablePage() {
  const { params, path } = useRoute();
  return /\/screen\/?$/.test(path) ? <BigScreenPage /> : <OpeningTable id={params.id ?? ""} />;
}
