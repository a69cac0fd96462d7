import { useEffect } from "preact/hooks";
import { wiktionaryLink } from "#games/words/dictionary/meanings.ts";
import { plural, t } from "#i18n/macro.ts";
import type { Answer } from "../../net/endpoints.ts";
import { useAction } from "../../net/use-action.ts";
import { useLoad } from "../../net/use-load.ts";
import { withLanguage } from "../../table/language.tsx";
import { useGuard } from "../../ui/input/guard.ts";
import { Section } from "../../ui/section.tsx";
import { Pending } from "../../ui/states.tsx";
import { act, actions, read } from "./operator.ts";

function Dispute({ word, language = "en", players }: Answer<"GET /admin/disputes">["disputes"][number]) {
  const { busy, run } = useAction();
  return (
    <li class="row">
      <a href={wiktionaryLink(word, language)} target="_blank" rel="noopener noreferrer" translate={false}>
        {word.toUpperCase()}
      </a>
      <span class="soft">
        {withLanguage(plural(players, { one: "# player", other: "# players" }), language)}
      </span>
      <button
        type="button"
        class="button"
        aria-label={t`Add ${word}`}
        disabled={busy}
        onClick={() => run(() => act("PATCH /admin/words", { json: { add: [word], language } }))}
      >
        {t({ message: "Add", context: "Words to the dictionary" })}
      </button>
      <button
        type="button"
        class="button quiet"
        aria-label={t`Dismiss ${word}`}
        disabled={busy}
        onClick={() =>
          run(() => act("DELETE /admin/disputes/:word", { param: { word }, query: { language } }))
        }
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
            <Dispute key={`${one.language} ${one.word}`} {...one} />
          ))}
        </ul>
      )}
    </Section>
  );
}
