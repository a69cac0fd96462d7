import { CornerDownLeft, X } from "lucide-preact";
import { useRef } from "preact/hooks";
import { say } from "#i18n/i18n.ts";
import { msg, t } from "#i18n/macro.ts";
import { latinLetter, useGameKeys } from "../../../ui/input/keys.ts";
import { DisputeButton } from "../disputes.tsx";
import type { WordsTable } from "../table.ts";
import { lettersIn } from "./typing.ts";
import type { Entry } from "./use-entry.ts";

const HINT = matchMedia("(pointer: coarse)").matches
  ? msg`Drag or tap to make a word`
  : msg`Drag, click or type a word`;

/** The word being made, between Cancel and Enter. Typing anywhere on the page comes here, until `over` says why not. */
export function WordLine({ table, entry, over }: { table: WordsTable; entry: Entry; over: string | false }) {
  const input = useRef<HTMLInputElement>(null);
  const { draft, verdict, strays } = entry;

  useGameKeys((event, control) => {
    if (over || event.isComposing) return;
    const { key } = event;
    // The letter that these begin can only be finished in a field.
    if (key === "Dead" || key === "Process") return input.current?.focus();
    const own = key.length === 1 ? lettersIn(key, table.options.language ?? "en") : "";
    const letter = latinLetter(event) ?? own;
    const isInLine = event.target === input.current;
    if (key === "Escape") entry.cancel();
    else if (key === "Enter" && !control?.matches("a, button:not(.words-targets *)")) void entry.submit();
    else if (isInLine && (!letter || letter === own)) return;
    else if (key === "Backspace") entry.erase();
    else if (letter) {
      entry.append(letter);
      input.current?.focus();
    } else return;
    event.preventDefault();
  }, ".words-line input");

  const note = over || (verdict?.message ?? say(HINT));
  return (
    <div class="words-line">
      <button
        type="button"
        class="button icon"
        aria-label={t`Cancel the word`}
        disabled={!draft.text}
        onClick={entry.cancel}
      >
        <X />
      </button>
      <div data-strays={strays}>
        <input
          ref={input}
          aria-label={t`Your word`}
          autocomplete="off"
          autocapitalize="none"
          autocorrect="off"
          spellcheck={false}
          // A phone's keyboard would cover the dice. A real one still types here.
          inputMode="none"
          disabled={Boolean(over)}
          translate={false}
          value={draft.composing ?? draft.text}
          onInput={({ currentTarget, isComposing }) => entry.type(currentTarget.value, isComposing)}
          onCompositionEnd={({ currentTarget }) => entry.type(currentTarget.value)}
        />
        {!(draft.composing || draft.text) && (
          <p key={note} data-tone={over ? "again" : verdict?.tone}>
            {note}
          </p>
        )}
        {!draft.text && !over && verdict && <DisputeButton table={table} word={verdict.text} />}
      </div>
      <button
        type="button"
        class="button primary icon"
        aria-label={t`Enter the word`}
        disabled={!draft.text}
        onClick={() => entry.submit()}
      >
        <CornerDownLeft />
      </button>
    </div>
  );
}
