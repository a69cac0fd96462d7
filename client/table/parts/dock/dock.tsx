import { ArrowRight, Send } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { say } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { useAction } from "../../../net/use-action.ts";
import { calling } from "../../../player/inbox.ts";
import { me } from "../../../player/me.ts";
import { deferred } from "../../../ui/deferred.tsx";
import { useGuard } from "../../../ui/input/guard.ts";
import { share } from "../../../ui/share.ts";
import { freeSeats, hasLeft, heldSeats, namesOf, openSeats, otherPeople, seatToMove } from "../../seats.ts";
import { canJoin, isHeldForMe, isShowing } from "../../status.ts";
import { commandsAt } from "../commands.ts";
import { Invite, tableLink } from "../invite.tsx";
import type { TableProps } from "../props.ts";
import { Join } from "./join.tsx";
import { PlayHere } from "./play-here.tsx";

const AfterGame = deferred(() => import("./after-game.tsx"), { quiet: true });
const Invitation = deferred(() => import("./invitation.tsx"), { quiet: true });
const NudgeButton = deferred(() => import("./nudge.tsx"), { quiet: true });
const Watching = deferred(() => import("./watching.tsx"), { quiet: true });

function Tell({ session, ui, seats }: TableProps & { seats: number[] }) {
  const table = session.table.value;
  const [game, names] = [say(session.descriptor.title), namesOf(table, seats)];
  const line = ui.tell?.(table) ?? t`Your turn at ${game}.`;
  return (
    <button type="button" class="button primary" onClick={() => share(line, tableLink(table.id))}>
      <Send />
      <span class="clipped">{t`Tell ${names}`}</span>
    </button>
  );
}

/** `brief` is for a row that already has two buttons, and `bare` for one with three. */
function NextGame({ brief = false, bare = false }) {
  const [id] = calling.value;
  if (!id) return null;
  return (
    <a class={bare ? "button icon" : "button"} href={`/t/${id}`} aria-label={t`Next game`}>
      {!bare && (brief ? t`Next` : t`Next game`)} <ArrowRight />
    </a>
  );
}

function TakeBack({ session, seat }: TableProps & { seat: number }) {
  const { busy, run } = useAction();
  return (
    <button
      type="button"
      class="button primary"
      disabled={busy}
      onClick={() => run(() => commandsAt(session).join({ seat }))}
    >
      {t`Take your seat back`}
    </button>
  );
}

/** For someone who has resigned from a game that goes on. */
function AfterLeaving({ session }: TableProps) {
  const game = say(session.descriptor.title);
  return (
    <>
      <a class="button" href={`/new/${session.table.value.game}`}>{t`Play ${game}`}</a>
      <NextGame />
    </>
  );
}

function DuringPlay(props: TableProps) {
  const { session } = props;
  const table = session.table.value;
  const open = freeSeats(table);
  const idle = !isShowing(session) && seatToMove(table) === undefined;
  const friends = otherPeople(table).filter(
    (seat) => table.waitingOn.includes(seat) && table.seats[seat]?.kind === "player",
  );
  if (session.descriptor.takesTurns(table.options) && idle && friends.length > 0)
    return (
      <>
        <Tell {...props} seats={friends} />
        <NudgeButton session={session} />
        <NextGame brief />
      </>
    );
  const [seat] = open;
  if (seat === undefined) return null;
  return (
    <>
      <Invite session={session} main={idle} />
      {session.descriptor.takesTurns(table.options) && (
        <PlayHere {...props} key={seat} seat={open.find((one) => table.waitingOn.includes(one)) ?? seat} />
      )}
    </>
  );
}

/** What the dock holds, with a name for it that changes whenever its buttons come to mean something else. */
function nextStep(props: TableProps): [name: string, content: ComponentChildren] {
  const { session, ui } = props;
  const table = session.table.value;
  const { you, result, leading = [], invited = [] } = table;
  if (isHeldForMe(table) || invited.some((seat) => you.includes(seat)))
    return ["invited", <Invitation {...props} />];
  if (!result && hasLeft(table)) {
    const lent = you.find((seat) => !("resigned" in (table.seats[seat] ?? {})));
    return ["left", lent === undefined ? <AfterLeaving {...props} /> : <TakeBack {...props} seat={lent} />];
  }
  if (leading.length > 0 && you.length > 0 && table.closable && !session.busy.value)
    return ["leading", <AfterGame {...props} />];
  const own = you.length > 0 ? ui.dock?.(session) : undefined;
  if (own !== undefined) return [own === null ? "nothing" : `game ${!!result}`, own];
  if (result) {
    const after = (
      <>
        <AfterGame {...props} />
        {!table.rematch && <NextGame brief bare={!!ui.review} />}
      </>
    );
    return isShowing(session) ? ["nothing", null] : [`over ${!!table.rematch}`, after];
  }
  const mayJoin = canJoin(table) && !table.claims.some(({ displaced }) => displaced);
  if (you.length === 0)
    return mayJoin ? ["join", <Join {...props} />] : ["watching", <Watching {...props} />];
  if (session.busy.value) return ["nothing", null];
  const isInviting = invited.length > 0 || (heldSeats(table).length > 0 && freeSeats(table).length === 0);
  if (isInviting && table.host.playerId === me.value?.id) return ["inviting", <Invitation {...props} />];
  return [`playing ${seatToMove(table)} ${isShowing(session)}`, <DuringPlay {...props} />];
}

/** Whatever there is to press next, other than the game itself. */
export function Dock(props: TableProps) {
  const table = props.session.table.value;
  const steady =
    props.session.descriptor.takesTurns(table.options) &&
    otherPeople(table).length + openSeats(table).length > 0;
  const [name, content] = nextStep(props);
  // Buttons whose code is slow to come appear after the table has changed.
  const guard = useGuard([name, AfterGame.hasArrived(), Invitation.hasArrived()].join());
  const isFull = table.result !== null && (table.rematch !== null || table.departures.some(Boolean));
  return (
    <div class={steady ? "dock steady" : "dock"} data-full={isFull} {...guard}>
      {content}
    </div>
  );
}
