/** The languages of the interface, each by its own name. Each has a catalogue in `client/i18n/catalogues`. */
export const LANGUAGES = {
  en: "English",
  es: "Español",
  fr: "Français",
  de: "Deutsch",
};

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];

export const isLanguage = (code: string): code is Language => Object.hasOwn(LANGUAGES, code);

/** Where a built file is in a language. Only the scripts that can hold words have a copy in each. */
export const inLanguage = (file: string, language: string): string =>
  language === "en" ? file : file.replace("assets/", `assets/${language}/`);
