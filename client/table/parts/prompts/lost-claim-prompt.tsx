import { useState } from "preact/hooks";
import { isolate } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { useAction } from "../../../net/use-action.ts";
import { me } from "../../../player/me.ts";
import { NameInput } from "../../../player/name-input.tsx";
import { Sheet } from "../../../ui/sheet.tsx";
import { rename } from "../claim-sheet.tsx";
import { hasBorrowedName, noteBorrowedName } from "../claims.ts";
import type { TableProps } from "../props.ts";
import { Prompt } from "./prompt.tsx";

/** For someone whose claim has left them no seat: why, and a way to drop a name that they took from it. */
export default function LostClaimPrompt({ session }: Pick<TableProps, "session">) {
  const table = session.table.value;
  const [typed, setTyped] = useState<string | null>(null);
  const [dismissed, setDismissed] = useState(false);
  const { busy, submit } = useAction();
  function dismiss(): void {
    noteBorrowedName(table, null);
    setDismissed(true);
  }
  if (dismissed && !hasBorrowedName(table)) return null;
  if (typed !== null)
    return (
      <Sheet title={t`Change my name`} onClose={() => setTyped(null)}>
        <form class="inline-form" onSubmit={submit(() => rename(typed).then(() => setTyped(null)))}>
          <NameInput value={typed} onChange={setTyped} />
          <button type="submit" class="button primary" disabled={busy}>
            {t`Save`}
          </button>
        </form>
      </Sheet>
    );
  const name = isolate(me.value?.name ?? "");
  const isBorrowed = hasBorrowedName(table);
  const lines = [
    table.lostClaim === "refused" && t`Your claim to the seat was refused.`,
    table.lostClaim === "taken-back" && t`The seat was taken back by the player who had it.`,
    isBorrowed && t`You are called ${name}, after the seat that you asked for.`,
  ];
  return (
    <Prompt
      actions={isBorrowed ? [{ label: t`Change my name`, run: async () => setTyped("") }] : []}
      dismissLabel={t`Dismiss`}
      onDismiss={dismiss}
    >
      {lines.filter(Boolean).join(" ")}
    </Prompt>
  );
}
