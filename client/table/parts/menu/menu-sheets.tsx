import { BellRing, CircleHelp, Flag, Globe, Hand, Link, Trash2, Users } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import { say } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { api } from "../../../net/api.ts";
import { useAction } from "../../../net/use-action.ts";
import { LanguageSheet } from "../../../player/language/language-button.tsx";
import { deferred } from "../../../ui/deferred.tsx";
import { Sheet } from "../../../ui/sheet.tsx";
import type { MenuItem } from "../../game.ts";
import { seatsWhere } from "../../seats.ts";
import { claimableSeats } from "../claims.ts";
import { commandsAt } from "../commands.ts";
import { nudge, nudgeLabel } from "../dock/nudge.tsx";
import { LinkSheet } from "../invite.tsx";
import type { TableProps } from "../props.ts";
import { MenuList, soundMenuItem } from "./menu-list.tsx";

const SeatList = deferred(() => import("./seat-list.tsx"));
const ClaimSheet = deferred(() => import("../claim-sheet.tsx"), { quiet: true });
const ResignSheet = deferred(() => import("./resign-sheet.tsx"), { quiet: true });

export type MenuPage = "menu" | "seats" | "link" | "help" | "language" | "claim" | "resign" | MenuItem | null;

interface Props extends TableProps {
  open: MenuPage;
  setOpen(page: MenuPage): void;
}

/** The table's menu, and whatever it opens. */
export default function MenuSheets({ open, setOpen, ...props }: Props) {
  const { session, ui } = props;
  const table = session.table.value;
  const { run } = useAction();
  const { route } = useLocation();
  const close = () => setOpen(null);
  const resignable = seatsWhere(
    table,
    (seat, i) => table.you.includes(i) && !table.contested.includes(i) && !("resigned" in seat),
  );
  const isInvited = table.invited?.some((seat) => table.you.includes(seat));
  const mayResign = !table.result && !isInvited && (ui.resignable?.(table) ?? true) && resignable.length > 0;

  const resign: MenuItem = {
    label: t`Resign`,
    Icon: Flag,
    warning: t`You will be placed last, and cannot take your seat back.`,
    run: () => run(() => commandsAt(session).resign()),
  };
  const resignOne: MenuItem = { label: t`Resign`, Icon: Flag, run: () => setOpen("resign") };
  const giveBack: MenuItem = {
    label: t`Give this seat back`,
    Icon: Hand,
    warning: t`It will return to the player who had it before you claimed it.`,
    run: () => run(commandsAt(session).withdrawClaim),
  };
  const cancel: MenuItem = {
    label: t`Cancel this table`,
    Icon: Trash2,
    warning: t`It will be deleted, and its link will stop working.`,
    run: () => run(() => api("DELETE /tables/:id", { param: { id: table.id } }).then(() => route("/", true))),
  };
  const claim: MenuItem = { label: t`This is my seat`, Icon: Hand, run: () => setOpen("claim") };
  const reminder = nudgeLabel(table);
  const items: MenuItem[] = [
    ...(reminder ? [{ label: reminder, Icon: BellRing, run: () => run(() => nudge(session)) }] : []),
    { label: t`Seats`, Icon: Users, run: () => setOpen("seats") },
    { label: t`Link and QR code`, Icon: Link, run: () => setOpen("link") },
    { label: t`How to play`, Icon: CircleHelp, run: () => setOpen("help") },
    soundMenuItem(),
    { label: t`Language`, Icon: Globe, run: () => setOpen("language") },
    ...(ui.menu?.(session) ?? []),
    ...(claimableSeats(table).length > 0 ? [claim] : []),
    ...(table.contested.some((seat) => table.you.includes(seat)) ? [giveBack] : []),
    ...(mayResign ? [resignable.length > 1 ? resignOne : resign] : []),
    ...(table.cancellable ? [cancel] : []),
  ];

  return (
    <>
      {open && (open === "menu" || typeof open === "object") && (
        <MenuList title={say(session.descriptor.title)} items={items} open={open} setOpen={setOpen} />
      )}
      {open === "seats" && (
        <Sheet title={t`Seats`} onClose={close}>
          <SeatList {...props} />
        </Sheet>
      )}
      {open === "link" && <LinkSheet {...props} onClose={close} />}
      {open === "language" && <LanguageSheet onClose={close} />}
      {open === "claim" && <ClaimSheet session={session} claimable={claimableSeats(table)} onClose={close} />}
      {open === "resign" && <ResignSheet {...props} seats={resignable} onClose={close} />}
      {open === "help" && (
        <Sheet title={t`How to play`} onClose={close}>
          <ui.HowToPlay options={table.options} />
        </Sheet>
      )}
    </>
  );
}
