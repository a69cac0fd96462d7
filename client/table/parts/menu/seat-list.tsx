import type { MessageDescriptor } from "@lingui/core";
import type { SeatChange, SeatView } from "#api";
import type { Departure } from "#games/contract/snapshot.ts";
import { say } from "#i18n/i18n.ts";
import { msg, plural, t } from "#i18n/macro.ts";
import { useAction } from "../../../net/use-action.ts";
import { me } from "../../../player/me.ts";
import { PlayLink } from "../../../player/play-link.tsx";
import { ConfirmButton } from "../../../ui/controls/confirm.tsx";
import { nameOf, namesOf, playerIdOf } from "../../seats.ts";
import { commandsAt } from "../commands.ts";
import { PlayHere } from "../dock/play-here.tsx";
import type { TableProps } from "../props.ts";

type Question = { question: string; warning: string };

const DEPARTURES: Partial<Record<Departure, MessageDescriptor>> = {
  resigned: msg`resigned`,
  late: msg`ran out of time`,
  forfeit: msg`forfeited`,
  deleted: msg`deleted their account`,
  banned: msg`removed by the operator`,
  removed: msg`its player was removed`,
  declined: msg`declined`,
  absent: msg`its player had not come`,
};

function describe(
  seat: SeatView,
  departure: Departure | null | undefined,
  own: boolean,
  wins?: number,
): string[] {
  const why = departure && DEPARTURES[departure];
  if (seat.kind === "open") return seat.invited ? [t`has yet to accept`] : why ? [say(why)] : [];
  const level = seat.kind === "bot" ? seat.level : undefined;
  return [
    own && t`you`,
    why && say(why),
    level && (seat.playerId === undefined ? t`level ${level}` : t`played by the computer`),
    wins !== undefined && plural(wins, { one: "# win", other: "# wins" }),
  ].filter((part) => typeof part === "string");
}

/** What the viewer may do about one seat. The table checks it all again. */
function SeatActions({ seat, ...props }: TableProps & { seat: number }) {
  const { session } = props;
  const table = session.table.value;
  const { busy, run } = useAction();
  const info = table.seats[seat];
  if (!info) return null;
  const id = playerIdOf(info);
  if (table.result) return id && <PlayLink player={{ id, name: nameOf(info) }} class="button" />;
  if (table.you.length === 0) return null;
  const { botLevels, removesMovers } = session.descriptor.seating(table.options);
  const own = table.you.includes(seat);
  const hosting = table.host.playerId === me.value?.id;
  const button = (label: string, action: () => Promise<void>) => (
    <button type="button" class="button" disabled={busy} onClick={() => run(action)}>
      {label}
    </button>
  );
  const isFixed = table.contested.some((one) => one === seat || table.you.includes(one));
  const change = (label: string, to: SeatChange, askFirst?: Question) => {
    const action = () => commandsAt(session).changeSeat(seat, to);
    if (isFixed) return null;
    return askFirst ? (
      <ConfirmButton label={label} {...askFirst} disabled={busy} onConfirm={() => run(action)} />
    ) : (
      button(label, action)
    );
  };
  const toBot = (label: string, askFirst?: Question) =>
    botLevels > 0 && change(label, { kind: "bot", level: Math.ceil(botLevels / 2) }, askFirst);
  const name = namesOf(table, [seat]);

  if (info.kind === "open" && info.invited)
    return (
      hosting &&
      change(
        t`Open to the link`,
        { kind: "open" },
        {
          question: t`Stop holding this seat for ${name}?`,
          warning: t`Their seat will be open to anyone with the link, which includes them.`,
        },
      )
    );
  if (info.kind === "open") {
    return (
      <>
        <PlayHere {...props} seat={seat} />
        {hosting && toBot(t`Computer`)}
      </>
    );
  }
  if (info.resigned) return null;
  if (own && info.kind === "bot") return button(t`Take back`, () => commandsAt(session).join({ seat }));
  if (own)
    return (
      session.descriptor.takesTurns(table.options) &&
      !table.context?.tournament &&
      toBot(t`Hand to the computer`, {
        question: t`Hand your seat to the computer?`,
        warning: t`You can take it back. Once the computer has moved for you, a win will not be rated, and a score will not be ranked.`,
      })
    );
  if (!hosting) return null;
  if (info.playerId === undefined) return change(t`Open for a friend`, { kind: "open" });
  if (table.invited?.includes(seat)) return change(t`Stop waiting`, { kind: "open" });
  return (
    (removesMovers || !table.moved.includes(seat)) &&
    change(
      t`Remove`,
      { kind: "open" },
      {
        question: t`Remove ${name}?`,
        warning: t`They will lose the seat, and cannot take another here or in a rematch.`,
      },
    )
  );
}

export default function SeatList(props: TableProps) {
  const table = props.session.table.value;
  const { games, wins } = table.series;
  return (
    <ol class="lines">
      {table.seats.map((info, seat) => (
        <li key={seat}>
          <div>
            <p class="clipped">
              {playerIdOf(info) ? (
                <a href={`/p/${playerIdOf(info)}`}>
                  <bdi>{nameOf(info)}</bdi>
                </a>
              ) : (
                <bdi>{nameOf(info)}</bdi>
              )}
            </p>
            <p class="soft">
              {[
                props.ui.seatName(seat, table.options),
                ...describe(
                  info,
                  table.departures[seat],
                  table.you.includes(seat),
                  games > 0 ? wins[seat] : undefined,
                ),
                ...(table.invited?.includes(seat) ? [t`has yet to accept`] : []),
                ...(table.contested.includes(seat) ? [t`has just changed hands`] : []),
              ].join(" · ")}
            </p>
          </div>
          <SeatActions {...props} seat={seat} />
        </li>
      ))}
    </ol>
  );
}
