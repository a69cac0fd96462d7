import { lookUp, type MeaningShard } from "#games/words/dictionary/meanings.ts";
import { listNames } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { useLoad } from "../../../net/use-load.ts";
import type { WordsRules } from "../rules.ts";
import { countPoints } from "../text.tsx";

const shards = new Map<string, MeaningShard>();

async function readShard(path: string): Promise<MeaningShard> {
  if (!shards.has(path)) shards.set(path, await (await fetch(`/${path}`)).json());
  return shards.get(path) ?? {};
}

const LookUp = ({ word }: { word: string }) => (
  <a href={`https://en.wiktionary.org/wiki/${word}#English`} target="_blank" rel="noopener noreferrer">
    {t`Look it up in Wiktionary`}
  </a>
);

function Definition({ word }: { word: string }) {
  const { value, error } = useLoad(word, () => lookUp(word, readShard));
  if (!value && !error) return <p class="soft">…</p>;
  const root = listNames(value?.roots ?? []);
  if (!value?.definition) {
    const said = root ? t`From ${root}.` : t`There is no meaning on file.`;
    return (
      <p>
        <span class="soft">{error ? t`The meaning did not load.` : said}</span> <LookUp word={word} />
      </p>
    );
  }
  const { part = "", definition } = value;
  return (
    <p>
      <i class="soft">{root ? t`from ${root}, ${part}` : part}</i> <span lang="en">{definition}</span>
    </p>
  );
}

/** The chosen word, what it is worth, and what it means. */
export function Meaning({
  rules,
  word,
  note,
}: {
  rules: WordsRules;
  word: string | undefined;
  note: string;
}) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section class="words-meaning" aria-label={t`Meaning`} aria-live="polite" tabIndex={0}>
      {word ? (
        <>
          <p>
            <strong translate={false}>{word}</strong>{" "}
            <span class="soft">
              {countPoints(rules.points(word))} · {note}
            </span>
          </p>
          <Definition word={word} />
        </>
      ) : (
        <p class="soft">{note}</p>
      )}
    </section>
  );
}
