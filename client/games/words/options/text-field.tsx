import { useEffect, useState } from "preact/hooks";
import type { Language } from "#games/contract/languages.ts";
import { readBoard } from "#games/words/board.ts";
import { describeUnplayable, readWordList } from "#games/words/dictionary/word-list.ts";
import { hasLoneQ } from "#games/words/languages/spelling.ts";
import { MOST_HOUSE_WORDS } from "#games/words/options.ts";
import { explain } from "#i18n/i18n.ts";
import { plural, t } from "#i18n/macro.ts";
import { useValidity } from "../../../ui/controls/validation.ts";

/** What some text amounts to: the value as it would be written back, a line about it, and any fault. */
interface Reading {
  value: string;
  hint: string;
  problem?: string | undefined;
}

interface TextProps {
  label: string;
  value: string;
  language: Language;
  read(text: string, language: Language): Reading;
  onChange(value: string): void;
}

/** Keeps what was typed as it was typed. While it has a problem, the browser will not submit the form. */
export function TextField({ label, value, language, read, onChange }: TextProps) {
  const [text, setText] = useState(value);
  const { hint, problem, value: meant } = read(text, language);
  const { id, field } = useValidity<HTMLTextAreaElement>(problem ?? null);
  useEffect(() => (meant === value ? undefined : setText(value)), [value]);
  const type = (typed: string) => {
    setText(typed);
    onChange(read(typed, language).value);
  };
  // The same text may be other letters in another language.
  useEffect(() => (meant === value ? undefined : onChange(meant)), [language]);
  return (
    <label class="field words-text">
      <span>{label}</span>
      <textarea
        {...field}
        translate={false}
        class="input"
        rows={2}
        spellcheck={false}
        autocapitalize="none"
        value={text}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <small id={id} class={problem ? "problem" : "soft"}>
        {problem ?? hint}
      </small>
    </label>
  );
}

export function readLetters(text: string, language: Language): Reading {
  const read = readBoard(text, language);
  const hint = hasLoneQ(language)
    ? t`To play from real dice: row by row. Left empty, the dice are shaken.`
    : t`To play from real dice: row by row, with Q for Qu. Left empty, the dice are shaken.`;
  if (read.ok) return { value: read.value, hint };
  return { value: "", hint, problem: text.trim() ? explain(read.error) : undefined };
}

export function readHouseWords(text: string, language: Language): Reading {
  const list = readWordList(text, language);
  const [count, most] = [list.words.length, MOST_HOUSE_WORDS];
  const unplayable = describeUnplayable(list);
  const tooMany =
    count > most
      ? t`That is ${plural(count, { one: "# word", other: "# words" })}, and the most is ${most}.`
      : undefined;
  const hint = text.trim()
    ? plural(count, { one: "# word.", other: "# words." })
    : t`For this table only. Separate them with commas or new lines.`;
  return { value: list.words.join(", "), hint, problem: unplayable ? explain(unplayable) : tooMany };
}
