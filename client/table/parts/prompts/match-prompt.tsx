import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { isolate, span } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { me } from "../../../player/me.ts";
import { preference } from "../../../ui/storage.ts";
import { namesOf, otherPeople } from "../../seats.ts";
import type { TableProps } from "../props.ts";
import { Prompt } from "./prompt.tsx";

/** The share of a match's time after which its rule is said again. The reminder comes then too. */
const NEARLY_UP = 0.8;

/** How a tournament's match is decided if its time runs out: said before your first move, and again near the end. */
export default function MatchPrompt({
  session,
  children,
}: Pick<TableProps, "session"> & { children: ComponentChildren }) {
  const table = session.table.value;
  const dismissed = useMemo(() => preference(`warned:${table.id}:${me.value?.id}`, ""), [me.value?.id]);
  const [{ waited = [] } = {}, [own], [other]] = [table.context ?? undefined, table.you, otherPeople(table)];
  if (own === undefined || table.deadline === null) return <>{children}</>;
  const [used, left] = [waited.reduce((sum, ms) => sum + ms, 0), table.deadline - session.now()];
  const stage =
    other !== undefined && used > NEARLY_UP * (used + left)
      ? "end"
      : table.moved.includes(own)
        ? ""
        : "start";
  if (!stage || dismissed.value === stage) return <>{children}</>;

  const [time, name] = [span(left), isolate(namesOf(table, otherPeople(table)))];
  const [yours, theirs] = [span(waited[own] ?? 0), span(waited[other ?? -1] ?? 0)];
  const rule = t`If unfinished in ${time}, it goes to whoever kept the other waiting less.`;
  const lines =
    other === undefined
      ? [t`You have one attempt, and ${time} in which to finish it. It counts only for the tournament.`]
      : [rule];
  if (stage === "end") lines.push(t`So far you have taken ${yours}, and ${name} ${theirs}.`);
  return (
    <Prompt
      dismissLabel={t`Dismiss`}
      onDismiss={() => {
        dismissed.value = stage;
      }}
    >
      {lines.join(" ")}
    </Prompt>
  );
}
