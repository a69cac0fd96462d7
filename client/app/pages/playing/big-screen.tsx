import { useEffect } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import { t } from "#i18n/macro.ts";
import { loadGame } from "../../../games/list.ts";
import { useLoad } from "../../../net/use-load.ts";
import { Page } from "../../../player/page.tsx";
import { useTitle } from "../../../player/title.ts";
import { type GameUi, rulesFor } from "../../../table/game.ts";
import { UnknownRules } from "../../../table/parts/unknown-rules.tsx";
import { playerIdOf } from "../../../table/seats.ts";
import { inBrowser } from "../../../table/session/in-browser.ts";
import { fetchTable, serverTransport } from "../../../table/session/remote.ts";
import { TableSession } from "../../../table/session/table-session.ts";
import { Failed, Pending } from "../../../ui/states.tsx";

async function open(id: string, key: string) {
  const table = await fetchTable(id, true, key);
  const { descriptor, ui } = await loadGame(table.game);
  const rules = rulesFor(ui, table.rules);
  const transport = serverTransport(table.id, key);
  return {
    ui,
    session: rules && (await TableSession.open(table, { descriptor, rules, transport, ...inBrowser })),
  };
}

/** Nobody touches a television, which would otherwise go to sleep. */
function useAwake(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser lets go of it whenever the page is hidden.
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, []);
}

/** It follows to the host's rematch, and back from one that is withdrawn. Its key would not open anyone else's. */
function Following({ session, ui: { BigScreen } }: { session: TableSession; ui: GameUi }) {
  const { rematch, previous, bigScreen, seats, host } = session.table.value;
  const { route } = useLocation();
  const isGone = session.link.value === "gone";
  const onward = rematch && playerIdOf(seats[rematch.seat]) === host.playerId ? rematch.id : undefined;
  const next = isGone ? previous?.id : onward;
  useEffect(() => {
    if (next) route(`/t/${next}/screen${location.hash}`, true);
  }, [next]);
  useAwake();
  useTitle(t`Big screen`);
  if (BigScreen && bigScreen && !isGone) return <BigScreen session={session} />;
  return (
    <Page title={t`Big screen`}>
      <h1>{t`Big screen`}</h1>
      <Failed
        message={
          isGone
            ? t`This table has been closed.`
            : t`This link does not open the big screen. The host can get a new one from the table’s menu.`
        }
      />
    </Page>
  );
}

/** The key follows the # in the link, so that it is in no log of pages. */
export default function BigScreenPage() {
  const { id = "" } = useRoute().params;
  const key = location.hash.slice(1, 33);
  const load = useLoad(
    `${id} ${key}`,
    () => open(id, key),
    ({ session }) => session?.close(),
  );
  if (load.value?.session) return <Following key={id} session={load.value.session} ui={load.value.ui} />;
  if (!load.value && !load.error) return <Pending load={load} />;
  return (
    <Page title={t`Big screen`}>
      <h1>{t`This table did not open`}</h1>
      {load.value ? <UnknownRules /> : <Pending load={load} />}
    </Page>
  );
}
