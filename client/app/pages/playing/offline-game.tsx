import { Trash2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import { say } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { AfterGame } from "../../../features/offline/after-game.tsx";
import { deleteGame } from "../../../features/offline/games.ts";
import { useOfflineGame } from "../../../features/offline/use-game.ts";
import { Page } from "../../../player/page.tsx";
import { useTitle } from "../../../player/title.ts";
import { characterName } from "../../../table/characters.ts";
import { Frame } from "../../../table/frame.tsx";
import type { LoadedGame } from "../../../table/game.ts";
import { LocalMenu } from "../../../table/parts/menu/local-menu.tsx";
import { UnknownRules } from "../../../table/parts/unknown-rules.tsx";
import { seatToMove } from "../../../table/seats.ts";
import type { Session } from "../../../table/session/session.ts";
import { isShowing, statusLine } from "../../../table/status.ts";
import { toast } from "../../../ui/messages.tsx";
import { Pending } from "../../../ui/states.tsx";

type Props = LoadedGame & { session: Session };

function Playing({ onDelete, botsFailed, ...props }: Props & { botsFailed: boolean; onDelete(): void }) {
  const { session, ui, descriptor } = props;
  const table = session.table.value;
  const title = say(descriptor.title);
  const levels = new Set(table.seats.flatMap((seat) => (seat.kind === "bot" ? seat.level : [])));
  const status = botsFailed ? t`The computer did not load. Reload to try again.` : statusLine(session);
  const abandon = {
    label: t`Delete this game`,
    Icon: Trash2,
    warning: t`It cannot be brought back.`,
    run: onDelete,
  };
  useTitle(`${status} · ${title}`);
  return (
    <Frame
      back={{ href: "/offline", label: t`Play offline` }}
      caption={[title, ...(levels.size === 1 ? [...levels].map(characterName) : []), t`offline`].join(" · ")}
      status={status}
      urgent={seatToMove(table) !== undefined && !isShowing(session)}
      tools={
        <LocalMenu
          title={title}
          HowToPlay={ui.HowToPlay}
          options={session.table.value.options}
          items={[...(ui.menu?.(session) ?? []), abandon]}
        />
      }
      dock={table.result && !isShowing(session) && <AfterGame {...props} />}
    >
      <ui.Screen session={session} />
    </Frame>
  );
}

export default function OfflineGamePage() {
  const { game = "", id = "" } = useRoute().params;
  const { route } = useLocation();
  const { load, isKept, botsFailed } = useOfflineGame(game, id);
  const onDelete = () => deleteGame({ game, id }).then(() => route("/offline", true));
  useEffect(() => {
    if (!isKept)
      toast(
        t`This device’s storage is full or blocked. You can play on, but new moves will be lost if you leave this page.`,
      );
  }, [isKept]);

  if (!load.value) return <Pending load={load} />;
  if (typeof load.value === "object")
    return <Playing {...load.value} botsFailed={botsFailed} onDelete={onDelete} />;
  const isDamaged = load.value === "damaged";
  return (
    <Page title={t`Play offline`} alwaysOpen>
      <h1>{t`This game did not open`}</h1>
      {load.value === "newer" ? (
        <UnknownRules />
      ) : (
        <div class="notice">
          <p role="alert">
            {isDamaged
              ? t`What this device kept of it is damaged. Your other games are not affected.`
              : t`It is not on this device. An offline game stays on the device where it was begun.`}
          </p>
          <button type="button" class="button primary" onClick={onDelete}>
            {isDamaged ? t`Delete this game` : t`Choose a game`}
          </button>
        </div>
      )}
    </Page>
  );
}
