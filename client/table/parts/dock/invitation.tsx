import { Send } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import { say } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { api } from "../../../net/api.ts";
import { useAction } from "../../../net/use-action.ts";
import { ConfirmButton } from "../../../ui/controls/confirm.tsx";
import { share } from "../../../ui/share.ts";
import { heldSeats, namesOf, otherPeople } from "../../seats.ts";
import { isHeldForMe } from "../../status.ts";
import { commandsAt } from "../commands.ts";
import { tableLink } from "../invite.tsx";
import type { TableProps } from "../props.ts";
import NudgeButton from "./nudge.tsx";

/** The dock while a seat is on offer: the answers for whoever is invited, and the choices of the host who waits. */
export default function Invitation({ session }: TableProps) {
  const table = session.table.value;
  const { id, you, invited = [], previous } = table;
  const { busy, run } = useAction();
  const { route } = useLocation();
  const commands = commandsAt(session);
  const button = (label: string, action: () => Promise<unknown>, look = "button") => (
    <button type="button" class={look} disabled={busy} onClick={() => run(action)}>
      {label}
    </button>
  );
  if (isHeldForMe(table) || invited.some((seat) => you.includes(seat)))
    return (
      <>
        {button(t`Accept`, () => commands.join(), "button primary")}
        {button(t`Decline`, () => commands.decline().then(() => route("/")))}
      </>
    );

  const isRematch = invited.length > 0;
  const awaited = isRematch ? invited : heldSeats(table);
  const [game, names] = [say(session.descriptor.title), namesOf(table, awaited)];
  const othersCouldPlay =
    !session.descriptor.takesTurns(table.options) &&
    otherPeople(table).some((seat) => !awaited.includes(seat));
  async function withdraw(): Promise<void> {
    await api("DELETE /tables/:id", { param: { id } });
    route(previous ? `/t/${previous.id}` : "/", true);
  }
  async function goOn(): Promise<void> {
    for (const seat of awaited) await commands.changeSeat(seat, { kind: "open" });
  }
  return (
    <>
      <button
        type="button"
        class="button primary"
        onClick={() => share(isRematch ? t`A rematch at ${game}?` : t`Play ${game} with me.`, tableLink(id))}
      >
        <Send />
        <span class="clipped">{t`Tell ${names}`}</span>
      </button>
      <NudgeButton session={session} />
      {table.cancellable && (
        <ConfirmButton
          label={t`Withdraw`}
          question={isRematch ? t`Withdraw the rematch?` : t`Withdraw the invitation?`}
          warning={t`This table will be deleted. You can ask again later.`}
          disabled={busy}
          onConfirm={() => run(withdraw)}
        />
      )}
      {(!table.cancellable || othersCouldPlay) && (
        <ConfirmButton
          label={t`Stop waiting`}
          question={t`Go on without ${names}?`}
          warning={t`Their seat will be open to anyone with the link, which includes them.`}
          disabled={busy}
          onConfirm={() => run(goOn)}
        />
      )}
    </>
  );
}
