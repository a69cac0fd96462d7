import { type MeaningShard, shardOf } from "#games/words/dictionary/meanings.ts";
import { t } from "#i18n/macro.ts";
import { useLoad } from "../../../net/use-load.ts";
import type { WordsRules } from "../rules.ts";
import { countPoints } from "../text.tsx";

const shards = new Map<string, MeaningShard>();

/** `root` is the word that was defined, if this one is a form of it. */
async function lookUp(word: string): Promise<{ part: string; definition: string; root?: string } | null> {
  const path = shardOf(word);
  if (!shards.has(path)) shards.set(path, await (await fetch(`/${path}`)).json());
  const shard = shards.get(path) ?? {};
  const entry = Object.hasOwn(shard, word) ? shard[word] : undefined;
  if (typeof entry !== "string") return entry ? { part: entry[0], definition: entry[1] } : null;
  const base = await lookUp(entry);
  return base && { ...base, root: base.root ?? entry };
}

function Definition({ word }: { word: string }) {
  const { value, error } = useLoad(word, () => lookUp(word));
  if (error) return <p class="soft">{t`The meaning did not load.`}</p>;
  if (!value)
    return <p class="soft">{value === null ? t`There is no meaning on file for this word.` : "…"}</p>;
  const { part, root, definition } = value;
  return (
    <p>
      <i class="soft">{root ? t`${part}, from ${root}` : part}</i> <span lang="en">{definition}</span>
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
