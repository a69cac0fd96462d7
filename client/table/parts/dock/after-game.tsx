import { History, RotateCcw } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import type { TableView } from "#api";
import { say } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { api } from "../../../net/api.ts";
import { useAction } from "../../../net/use-action.ts";
import { calling } from "../../../player/inbox.ts";
import { PlayLink } from "../../../player/play-link.tsx";
import { describeEnding } from "../../endings.ts";
import { hasReview, ReviewLink } from "../../review/review-link.tsx";
import { nameOf, openSeats, otherPeople, playerIdOf, seatRequests } from "../../seats.ts";
import type { Session } from "../../session/session.ts";
import { commandsAt } from "../commands.ts";
import { Invite } from "../invite.tsx";
import type { TableProps } from "../props.ts";
import { describeClimb, NextRung, nextLevel } from "./next-rung.tsx";
import { Placement } from "./placement.tsx";

const hasDeclined = ({ rematch, you }: TableView) => rematch?.declined?.some((seat) => you.includes(seat));

/** Asks for a rematch, or leads to the one that there is. */
function RematchButton({ session, main = true }: { session: Pick<Session, "table">; main?: boolean }) {
  const table = session.table.value;
  const { route } = useLocation();
  const { busy, run } = useAction();
  const alone = otherPeople(table).length === 0 && table.you.length === 1;
  const asker =
    table.rematch && table.you.length > 0 && !table.you.includes(table.rematch.seat)
      ? table.seats[table.rematch.seat]
      : undefined;
  const name = nameOf(asker);
  // A rematch may change the options, which would take a lone player's next game off the leaderboard.
  const again = () =>
    alone && table.scores.some((score) => "board" in score)
      ? api("POST /tables", {
          json: {
            game: table.game,
            options: table.options,
            seats: seatRequests(table),
          },
        })
      : api("POST /tables/:id/rematch", { param: { id: table.id } });
  const look = main ? "button primary" : "button";
  if (table.rematch && (!asker || hasDeclined(table)))
    return (
      <a class={look} href={`/t/${table.rematch.id}`}>
        {table.you.length > 0 ? t`Go to the rematch` : t`Watch the rematch`}
      </a>
    );
  return (
    <button
      type="button"
      class={look}
      disabled={busy}
      onClick={() => run(async () => route(`/t/${(await again()).id}`))}
    >
      <RotateCcw />
      <span class="clipped">{asker ? t`Join ${name}’s rematch` : alone ? t`Play again` : t`Rematch`}</span>
    </button>
  );
}

function DeclineButton({ session }: Pick<TableProps, "session">) {
  const table = session.table.value;
  const { busy, run } = useAction();
  const { rematch, you } = table;
  if (!rematch || you.length === 0 || you.includes(rematch.seat) || hasDeclined(table)) return null;
  const decline = () => api("POST /tables/:id/decline", { param: { id: rematch.id } });
  return (
    <button type="button" class="button" disabled={busy} onClick={() => run(decline)}>
      {t`Decline`}
    </button>
  );
}

/** Where the dock has no room for it, or there are several opponents, it is in the list of seats. */
function PlayAnotherGame({ table }: { table: TableView }) {
  const [seat, ...others] = otherPeople(table).map((i) => table.seats[i]);
  const id = playerIdOf(seat);
  if (!id || table.you.length === 0 || table.rematch || others.length + calling.value.length > 0) return null;
  return <PlayLink player={{ id, name: nameOf(seat) }} class="button icon" />;
}

/** The dock has no room to name the replay beside a review, or beside a rematch to be answered. */
function LookBack({ session, ui }: TableProps) {
  const table = session.table.value;
  const isReviewed = hasReview(ui, table);
  const isBare = isReviewed || table.rematch !== null;
  return (
    <>
      {isReviewed && <ReviewLink from={`/t/${table.id}`} you={table.you} />}
      <a class={isBare ? "button icon" : "button"} href={`/t/${table.id}/replay`} aria-label={t`Replay`}>
        <History /> {!isBare && t`Replay`}
      </a>
    </>
  );
}

/** The dock once everyone seated has played, and only open seats keep the table from ending. */
function BeforeClosing({ session }: TableProps) {
  const table = session.table.value;
  const { busy, run } = useAction();
  return (
    <>
      <Placement session={session} lead={describeEnding(table)} />
      <button
        type="button"
        class="button primary"
        disabled={busy}
        onClick={() => run(commandsAt(session).close)}
      >
        {t`Make it final`}
      </button>
      <RematchButton session={session} main={false} />
      {openSeats(table).length > 0 && <Invite session={session} main={false} brief />}
    </>
  );
}

/** The dock of a finished game: how it ended, what it earned, and what to play next. */
export default function AfterGame({ session, ui }: TableProps) {
  const table = session.table.value;
  if (!table.result) return <BeforeClosing session={session} ui={ui} />;
  const game = say(session.descriptor.title);
  const daily = table.context?.kind === "daily" ? ui.daily : undefined;
  const ownTable = { label: t`Play ${game}`, href: `/new/${table.game}` };
  const level = nextLevel(session);
  const cup = table.context?.tournament;
  const instead = cup
    ? { label: t`Tournament`, href: `/tournaments/${cup.id}` }
    : table.you.length === 0
      ? !table.rematch && ownTable
      : daily && { ...daily.after, label: say(daily.after.label) };
  const answer = hasDeclined(table) ? t`You declined the rematch.` : t`The rematch was declined.`;
  const ending = [describeEnding(table), describeClimb(session), table.rematch?.declined && answer]
    .filter(Boolean)
    .join(" ");
  return (
    <>
      <Placement session={session} lead={ending} toShare={daily?.result(table)} />
      {instead ? (
        <a class="button primary" href={instead.href}>
          {instead.label}
        </a>
      ) : level ? (
        <NextRung session={session} level={level} />
      ) : (
        <RematchButton session={session} />
      )}
      <DeclineButton session={session} />
      <PlayAnotherGame table={table} />
      {table.replayOpen && <LookBack session={session} ui={ui} />}
    </>
  );
}
