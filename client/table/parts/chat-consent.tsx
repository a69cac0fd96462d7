import { t } from "#i18n/macro.ts";
import { useAction } from "../../net/use-action.ts";
import { Toggle } from "../../ui/controls/fields.tsx";
import { commandsAt } from "./commands.ts";
import type { TableProps } from "./props.ts";

/** At a table from the lobby, people chat only if each chooses to. */
export default function ChatConsent({ session }: Pick<TableProps, "session">) {
  const { run } = useAction();
  const consent = session.table.value.chatConsent;
  if (!consent) return null;
  const waiting = consent.you
    ? t`Chat starts when someone else turns it on too.`
    : t`You met in the lobby, so chat is off until you both turn it on.`;
  const offered = consent.you ? undefined : t`Someone here would like to chat.`;
  return (
    <Toggle
      label={t`Chat at this table`}
      hint={consent.others ? offered : waiting}
      value={consent.you}
      onChange={(on) => run(() => commandsAt(session).consentToChat(on))}
    />
  );
}
