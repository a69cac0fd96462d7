import type { LateChoice } from "#api";
import { t } from "#i18n/macro.ts";
import { namesOf } from "../../seats.ts";
import { commandsAt } from "../commands.ts";
import type { TableProps } from "../props.ts";
import { Prompt } from "./prompt.tsx";

export default function LatePrompt({ session, seat }: Pick<TableProps, "session"> & { seat: number }) {
  const name = namesOf(session.table.value, [seat]);
  const choose = (action: LateChoice["action"]) => () => commandsAt(session).actOnLateSeat(action);
  const askFirst = {
    question: t`Resign ${name}’s seat?`,
    warning: t`They will be placed last, and cannot take the seat back.`,
  };
  return (
    <Prompt
      key={seat}
      actions={[
        { label: t`Keep waiting`, run: choose("wait") },
        { label: t`Let the computer play`, run: choose("bot") },
        { label: t`Resign their seat`, run: choose("resign"), askFirst },
      ]}
    >
      {t`${name} has run out of time.`}
    </Prompt>
  );
}
