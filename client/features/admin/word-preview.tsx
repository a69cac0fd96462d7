import type { Reading, WordFile } from "#games/words/dictionary/word-file.ts";
import { describeUnplayable } from "#games/words/dictionary/word-list.ts";
import { addMessages, say } from "#i18n/i18n.ts";
import { plural, t } from "#i18n/macro.ts";
import wordFilesEnglish from "#messages/en/word-files.ts";
import wordsEnglish from "#messages/en/words.ts";
import { Select } from "../../ui/controls/fields.tsx";

addMessages({ ...wordsEnglish, ...wordFilesEnglish });

export const listWords = (words: string[], most: number): string =>
  words.slice(0, most).join(", ") + (words.length > most ? "…" : "");

interface Props {
  file: WordFile;
  /** Undefined while the operator has yet to say which is right. */
  reading: Reading | undefined;
  onChoose(id: string | undefined): void;
}

function Found({ how, leftOut, list }: Reading) {
  const [count, words] = [list.words.length, listWords(list.words, 20)];
  const notes = [how, leftOut, describeUnplayable(list)].flatMap((note) =>
    note ? say(note.reason, note.params) : [],
  );
  return (
    <>
      <p>
        {count === 0
          ? t`It has no word that can be played.`
          : t`${plural(count, { one: "# word", other: "# words" })}: ${words}`}
      </p>
      <p class="soft">{notes.join(" ")}</p>
    </>
  );
}

/** What a list holds and how it was read, before anything is done with it. */
export function WordPreview({ file, reading, onChoose }: Props) {
  const choices = file.readings.map(
    ({ id, list }) => [id, `${listWords(list.words, 3)} (${list.words.length})`] as const,
  );
  return (
    <>
      {choices.length > 1 && (
        <Select<string | undefined>
          label={t`It could be read in several ways. Which are the words?`}
          value={reading?.id}
          choices={reading ? choices : [[undefined, t`Choose`], ...choices]}
          onChange={onChoose}
        />
      )}
      {reading && <Found {...reading} />}
    </>
  );
}
