import { useEffect } from "preact/hooks";
import { plural, t } from "#i18n/macro.ts";
import { useAction } from "../../net/use-action.ts";
import { useLoad } from "../../net/use-load.ts";
import { useGuard } from "../../ui/guard.ts";
import { Section } from "../../ui/section.tsx";
import { Pending } from "../../ui/states.tsx";
import { act, actions, read } from "./operator.ts";

function Dispute({ word, players }: { word: string; players: number }) {
  const { busy, run } = useAction();
  return (
    <li class="row">
      <a
        href={`https://en.wiktionary.org/wiki/${word}#English`}
        target="_blank"
        rel="noopener noreferrer"
        translate={false}
      >
        {word.toUpperCase()}
      </a>
      <span class="soft">{plural(players, { one: "# player", other: "# players" })}</span>
      <button
        type="button"
        class="button"
        aria-label={t`Add ${word}`}
        disabled={busy}
        onClick={() => run(() => act("PATCH /admin/words", { json: { add: [word] } }))}
      >
        {t({ message: "Add", context: "Words to the dictionary" })}
      </button>
      <button
        type="button"
        class="button quiet"
        aria-label={t`Dismiss ${word}`}
        disabled={busy}
        onClick={() => run(() => act("DELETE /admin/disputes/:word", { param: { word } }))}
      >
        {t`Dismiss`}
      </button>
    </li>
  );
}

/** Refused words that players think are words. Each links to its entry in Wiktionary. */
export function Disputes() {
  const load = useLoad("", () => read("GET /admin/disputes"));
  useEffect(() => actions.subscribe((count) => count > 0 && load.reload()), []);
  const disputes = load.value?.disputes;
  // The next word moves up under the thumb that settled the last.
  const guard = useGuard(disputes?.length);
  return (
    <Section title={t`Disputed words`}>
      {!disputes && <Pending load={load} />}
      {disputes?.length === 0 && <p class="soft">{t`No word is disputed.`}</p>}
      {!!disputes?.length && (
        <ul class="disputes" {...guard}>
          {disputes.map((one) => (
            <Dispute key={one.word} {...one} />
          ))}
        </ul>
      )}
    </Section>
  );
}
