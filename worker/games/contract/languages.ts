// The languages that a game can be played in, which need not be those of its screens.

export const LANGUAGES = ["en", "es", "fr", "de"] as const;

export type Language = (typeof LANGUAGES)[number];

/** What a reader plays in unless they choose otherwise. */
export const languageFor = (locale: string): Language => LANGUAGES.find((one) => one === locale) ?? "en";
