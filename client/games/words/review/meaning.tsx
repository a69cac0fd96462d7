import "./meaning.css";
import { useContext } from "preact/hooks";
import type { Language } from "#games/contract/languages.ts";
import { lookUp, type MeaningShard, wiktionaryLink } from "#games/words/dictionary/meanings.ts";
import { listNames } from "#i18n/format.ts";
import { select, Trans, t } from "#i18n/macro.ts";
import { useLoad } from "../../../net/use-load.ts";
import type { WordsRules } from "../rules.ts";
import { countPoints } from "../text.tsx";
import { forCapitals, WritingContext } from "./spellings.ts";

const shards = new Map<string, MeaningShard>();

async function readShard(path: string): Promise<MeaningShard> {
  if (!shards.has(path)) shards.set(path, await (await fetch(`/${path}`)).json());
  return shards.get(path) ?? {};
}

const LookUp = ({ word }: { word: string }) => (
  <a href={wiktionaryLink(word, "en")} target="_blank" rel="noopener noreferrer">
    {t`Look it up in Wiktionary`}
  </a>
);

function Definition({ word }: { word: string }) {
  const { value, error } = useLoad(word, () => lookUp(word, readShard));
  if (!value && !error) return <p class="soft">…</p>;
  const root = listNames(value?.roots ?? []);
  if (!value?.definition) {
    const said = root ? (
      <Trans>
        From <span translate={false}>{root}</span>.
      </Trans>
    ) : (
      t`There is no meaning on file.`
    );
    return (
      <p>
        <span class="soft">{error ? t`The meaning did not load.` : said}</span> <LookUp word={word} />
      </p>
    );
  }
  const { part: kind = "", definition } = value;
  const part = select(kind, {
    noun: "noun",
    verb: "verb",
    adjective: "adjective",
    adverb: "adverb",
    other: "",
  });
  return (
    <p>
      <i class="soft">
        {root ? (
          <Trans>
            from <span translate={false}>{root}</span>, {part}
          </Trans>
        ) : (
          part
        )}
      </i>{" "}
      <span lang="en">{definition}</span>
    </p>
  );
}

/** Only English has meanings on file. Each way of writing another language's word links to its own entry. */
function Entries({ ways, language }: { ways: string[]; language: Language }) {
  return (
    <p class="words-entries">
      <span class="soft">{t`Look it up in Wiktionary`}</span>
      {ways.map((way) => (
        <a
          key={way}
          href={wiktionaryLink(way, language)}
          lang={language}
          translate={false}
          target="_blank"
          rel="noopener noreferrer"
        >
          {way}
        </a>
      ))}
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
  const { language, waysOf } = useContext(WritingContext);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section class="words-meaning" aria-label={t`Meaning`} aria-live="polite" tabIndex={0}>
      {word ? (
        <>
          <p>
            <strong translate={false} lang={language}>
              {forCapitals(waysOf(word)[0])}
            </strong>{" "}
            <span class="soft">
              {countPoints(rules.points(word))} · {note}
            </span>
          </p>
          {language === "en" ? (
            <Definition word={word} />
          ) : (
            <Entries ways={waysOf(word)} language={language} />
          )}
        </>
      ) : (
        <p class="soft">{note}</p>
      )}
    </section>
  );
}
