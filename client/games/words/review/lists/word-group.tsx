import "./word-group.css";
import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { ScoredWord } from "#games/words/scoring.ts";
import { plural, t } from "#i18n/macro.ts";
import { inOrder } from "../../preferences.ts";
import { forCapitals, WritingContext } from "../spellings.ts";

export interface Choosing {
  chosen: string | undefined;
  onChoose(word: string): void;
}

interface Props extends Choosing {
  title: ComponentChildren;
  note: string;
  points?: number | string | undefined;
  words: ScoredWord[];
}

/** Arrows move along the words, so that a list of hundreds is one stop for Tab. */
function step(event: KeyboardEvent): void {
  const from = event.currentTarget as HTMLElement;
  const next = { ArrowLeft: from.previousElementSibling, ArrowRight: from.nextElementSibling }[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
  next.click();
}

/** A heading over words, each of which can be chosen to see its path and meaning. */
export function WordGroup({ title, note, points, words, chosen, onChoose }: Props) {
  const ordered = inOrder(words);
  const { waysOf } = useContext(WritingContext);
  const stop = ordered.find(({ word }) => word === chosen) ?? ordered[0];
  return (
    <section class="words-group">
      <header>
        <h2>{title}</h2>
        <span class="soft">{note}</span>
        {points !== undefined && <strong>{points}</strong>}
      </header>
      <div>
        {ordered.map(({ word: played, points, cancelled, unique }) => {
          const [word] = waysOf(played);
          return (
            <button
              key={played}
              type="button"
              translate={false}
              data-unique={unique}
              tabIndex={played === stop?.word ? 0 : -1}
              aria-label={
                cancelled
                  ? t`${word}, cancelled`
                  : t`${word}, ${plural(points, { one: "# point", other: "# points" })}`
              }
              aria-pressed={played === chosen}
              onClick={() => onChoose(played)}
              onKeyDown={step}
            >
              {cancelled ? <s>{forCapitals(word)}</s> : forCapitals(word)}
              {points > 1 && <small> {points}</small>}
            </button>
          );
        })}
      </div>
    </section>
  );
}
