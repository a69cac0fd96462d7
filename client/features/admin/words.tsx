import { useMemo, useRef, useState } from "preact/hooks";
import type { Language } from "#games/contract/languages.ts";
import { readWordFile } from "#games/words/dictionary/word-file.ts";
import { plural, t } from "#i18n/macro.ts";
import { useAction } from "../../net/use-action.ts";
import { useLoad } from "../../net/use-load.ts";
import { LanguageChoice } from "../../table/language.tsx";
import { Section } from "../../ui/section.tsx";
import { act, actions, read } from "./operator.ts";
import { listWords, WordPreview } from "./word-preview.tsx";

/** So many of the longest words still fit in a request. */
const BATCH = 2000;
const LISTED = 60;

const VERBS = ["add", "delete", "reset"] as const;
type Verb = (typeof VERBS)[number];

const labelOf = (verb: Verb): string =>
  ({ add: t({ message: "Add", context: "Words to the dictionary" }), delete: t`Delete`, reset: t`Undo` })[
    verb
  ];

const reportOf = (verb: Verb, count: number): string =>
  ({
    add: plural(count, { one: "# word added.", other: "# words added." }),
    delete: plural(count, { one: "# word deleted.", other: "# words deleted." }),
    reset: plural(count, { one: "# word put back as built in.", other: "# words put back as built in." }),
  })[verb];

function Changed({ kind, all = [] }: { kind: "add" | "delete"; all: string[] | undefined }) {
  const count = all.length;
  if (count === 0) return null;
  const words = listWords(all, LISTED);
  return (
    <p class="soft">{kind === "add" ? t`Added (${count}): ${words}` : t`Deleted (${count}): ${words}`}</p>
  );
}

export function Words() {
  // Either what was typed or a file, so that a button acts on nothing but what the preview shows.
  const [source, setSource] = useState<string | Uint8Array>("");
  const [chosen, setChosen] = useState<string>();
  const [report, setReport] = useState("");
  const [language, setLanguage] = useState<Language>("en");
  const picker = useRef<HTMLInputElement>(null);
  const { value: changes } = useLoad(`${actions.value} ${language}`, () =>
    read("GET /admin/words", { query: { language } }),
  );
  const { busy, run } = useAction();
  const file = useMemo(() => (source ? readWordFile(source, language) : undefined), [source, language]);
  const reading =
    file?.readings.find(({ id }) => id === chosen) ?? (file?.ambiguous ? undefined : file?.readings[0]);
  const words = reading?.list.words ?? [];

  function change(next: string | Uint8Array): void {
    if (typeof next === "string" && picker.current) picker.current.value = "";
    setSource(next);
    setChosen(undefined);
    setReport("");
  }
  async function open(picked: File | undefined): Promise<void> {
    change(picked ? new Uint8Array(await picked.arrayBuffer()) : "");
  }
  async function apply(verb: Verb): Promise<void> {
    for (let from = 0; from < words.length; from += BATCH)
      await act("PATCH /admin/words", { json: { [verb]: words.slice(from, from + BATCH), language } });
    change("");
    setReport(reportOf(verb, words.length));
  }

  return (
    <Section title={t`Dictionary`}>
      <LanguageChoice value={language} onChange={setLanguage} />
      <label class="field">
        <span>{t`Words, one to a line or with commas`}</span>
        <textarea
          class="input"
          rows={3}
          value={typeof source === "string" ? source : ""}
          onInput={(event) => change(event.currentTarget.value)}
        />
      </label>
      <label class="field">
        <span>{t`Or a file of them`}</span>
        <input
          class="file"
          type="file"
          ref={picker}
          accept=".txt,.csv,.tsv,.dic,.json,text/*"
          onChange={({ currentTarget }) => run(() => open(currentTarget.files?.[0]))}
        />
      </label>
      {file && <WordPreview file={file} reading={reading} onChoose={setChosen} />}
      <div class="row">
        {VERBS.map((verb) => (
          <button
            key={verb}
            type="button"
            class="button"
            disabled={busy || words.length === 0}
            onClick={() => run(() => apply(verb))}
          >
            {labelOf(verb)}
          </button>
        ))}
      </div>
      <p role="status">
        {report || t`Changes apply to new tables. A table keeps the words that it began with.`}
      </p>
      <Changed kind="add" all={changes?.added} />
      <Changed kind="delete" all={changes?.deleted} />
    </Section>
  );
}
