// The language that a game is played in, which need not be the reader's.
import { LANGUAGES, type Language, languageFor } from "#games/contract/languages.ts";
import { i18n, say } from "#i18n/i18n.ts";
import { msg, t } from "#i18n/macro.ts";
import { Select } from "../ui/controls/fields.tsx";

/** The language that the reader plays in, unless they choose another for a table. */
export const ownLanguage = (): Language => languageFor(i18n.locale);

const NAMES = { en: msg`English`, es: msg`Spanish`, fr: msg`French`, de: msg`German` };

const languageName = (language: Language = "en"): string => say(NAMES[language]);

/** Adds the language to a title, unless there is none or it is the reader's own. */
export const withLanguage = (title: string, language: Language | undefined): string =>
  language && language !== ownLanguage() ? `${title} · ${languageName(language)}` : title;

interface Props {
  value: Language | undefined;
  onChange(language: Language): void;
  bare?: boolean;
}

/** The reader's own comes first. */
export const LanguageChoice = ({ value = "en", ...props }: Props) => (
  <Select<Language>
    label={t`Language of the words`}
    choices={[...new Set([ownLanguage(), ...LANGUAGES])].map((one) => [one, languageName(one)])}
    value={value}
    {...props}
  />
);
