import "./form.css";
import { sizeOf } from "#games/words/board.ts";
import { readWordList } from "#games/words/dictionary/word-list.ts";
import { HIGHEST_MIN_POINTS, MOST_ROUNDS, type Options, SECONDS } from "#games/words/options.ts";
import { say } from "#i18n/i18n.ts";
import { msg, t } from "#i18n/macro.ts";
import type { OptionsProps } from "../../../table/game.ts";
import { LanguageChoice } from "../../../table/language.tsx";
import { Segments, Toggle } from "../../../ui/controls/fields.tsx";
import { NumberField } from "../../../ui/controls/number-field.tsx";
import { choicesOf, ORDERS, TIMERS, timerKind, wordOrder } from "../preferences.ts";
import { readHouseWords, readLetters, TextField } from "./text-field.tsx";

const PRESETS = {
  classic: { size: 4, minLength: 3, cancelDuplicates: true },
  big: { size: 5, minLength: 4, cancelDuplicates: false },
} as const;

type Preset = keyof typeof PRESETS;

const presetOf = (options: Options) =>
  (Object.keys(PRESETS) as Preset[]).find((name) =>
    Object.entries(PRESETS[name]).every(([key, value]) => options[key as keyof Options] === value),
  );

/** Roughly the median of fair rolls. */
const USUAL_POINTS = {
  en: { 4: 150, 5: 500 },
  es: { 4: 300, 5: 950 },
  fr: { 4: 250, 5: 650 },
  de: { 4: 100, 5: 350 },
};

const SWITCHES = [
  ["cancelDuplicates", msg`Cancel shared words`, msg`A word that two people find scores for neither.`],
  ["uniqueBonus", msg`Double unique words`, msg`A word that only you find counts double.`],
  ["containedWords", msg`Allow contained words`, msg`REST counts even if you have RESTOCK.`],
  ["lookUp", msg`Look words up`, msg`Without this, any chain of dice counts.`],
  ["showWords", msg`Show every word afterwards`, undefined],
] as const;

export default function OptionsForm({ options, onChange }: OptionsProps<Options>) {
  const { size, board, seconds, minPoints, language = "en" } = options;
  const [usual, most] = [USUAL_POINTS[language][size], HIGHEST_MIN_POINTS[size]];
  // A new language makes each text field read its text again, and all of them answer before the next render.
  const texts: Partial<Options> = {};
  const changeText = (change: Partial<Options>) => onChange(Object.assign(texts, change));
  /** A board's letters must suit its size. */
  const resized = (to: Options["size"]) => ({
    size: to,
    board: to === size ? board : undefined,
  });
  return (
    <>
      <LanguageChoice value={language} onChange={(to) => onChange({ language: to })} />
      {options.rounds > 0 ? (
        <NumberField
          label={t`Rounds`}
          min={1}
          max={MOST_ROUNDS}
          value={options.rounds}
          onChange={(rounds) => onChange({ rounds })}
        />
      ) : (
        <>
          <Segments<Preset | undefined>
            label={t`Game`}
            choices={[
              ["classic", t`Classic`],
              ["big", t`Big`],
            ]}
            value={presetOf(options)}
            onChange={(name = "classic") => onChange({ ...PRESETS[name], ...resized(PRESETS[name].size) })}
          />
          <Segments<Options["pace"]>
            label={t`When`}
            hint={
              options.pace === "live"
                ? t`The host starts one clock for all.`
                : t`Each starts their own clock, whenever they like.`
            }
            choices={[
              ["async", t`In our own time`],
              ["live", t`Live`],
            ]}
            value={options.pace}
            onChange={(pace) => onChange({ pace })}
          />
        </>
      )}
      <div class="words-pair">
        <Segments<Options["size"]>
          label={t({ message: "Board", context: "size of the grid of dice" })}
          choices={[
            [4, "4×4"],
            [5, "5×5"],
          ]}
          value={size}
          onChange={(to) => onChange(resized(to))}
        />
        <Segments<Options["minLength"]>
          label={t`Fewest letters`}
          choices={[
            [3, "3"],
            [4, "4"],
          ]}
          value={options.minLength}
          onChange={(minLength) => onChange({ minLength })}
        />
      </div>
      <div>
        <Toggle
          label={t`Against the clock`}
          value={seconds > 0}
          onChange={(timed) => onChange({ seconds: timed ? 180 : 0 })}
        />
        {seconds > 0 && (
          <NumberField
            label={t`Seconds`}
            min={SECONDS.least}
            max={SECONDS.most}
            value={seconds}
            onChange={(to) => onChange({ seconds: to })}
          />
        )}
      </div>
      <div>
        {SWITCHES.map(([name, label, hint]) => (
          <Toggle
            key={name}
            label={say(label)}
            hint={hint && say(hint)}
            value={options[name]}
            onChange={(on) => onChange({ [name]: on })}
          />
        ))}
      </div>
      {!board && (
        <NumberField
          label={t`Minimum points on the board`}
          hint={t`A usual board has about ${usual}. Up to ${most}.`}
          min={0}
          max={most}
          value={minPoints}
          onChange={(to) => onChange({ minPoints: to })}
        />
      )}
      <TextField
        label={t`The board’s letters`}
        value={board ?? ""}
        language={language}
        read={readLetters}
        onChange={(to) =>
          changeText(to ? { board: to, size: sizeOf(to), minPoints: 0 } : { board: undefined })
        }
      />
      {(["addWords", "removeWords"] as const).map((name) => (
        <TextField
          key={name}
          label={name === "addWords" ? t`House words to allow` : t`Words to forbid`}
          value={options[name].join(", ")}
          language={language}
          read={readHouseWords}
          onChange={(text) => changeText({ [name]: readWordList(text, language).words })}
        />
      ))}
      <Segments
        label={t`Timer on this device`}
        choices={choicesOf(TIMERS)}
        value={timerKind.value}
        onChange={(kind) => {
          timerKind.value = kind;
        }}
      />
      <Segments
        label={t`Word order on this device`}
        choices={choicesOf(ORDERS)}
        value={wordOrder.value}
        onChange={(order) => {
          wordOrder.value = order;
        }}
      />
    </>
  );
}
