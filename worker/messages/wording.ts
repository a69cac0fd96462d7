// Notices and link previews are read where no screen can word them, so the server does.
import { type Messages, setupI18n } from "@lingui/core";
import { english } from "./english.ts";
import { formatters } from "./formatters.ts";
import { isLanguage, type Language } from "./languages.ts";
import type { Message, MessageId } from "./message.ts";

export type Wording = (message: Message | MessageId) => string;

interface Files {
  fetch(url: string): Promise<Response>;
}

export const isWordedByServer = (id: string): boolean => /^(notice|preview|title|game)\./.test(id);

const loaded = new Map<string, Wording>([["en", english]]);

async function load(files: Files, language: Language): Promise<Wording> {
  const file = await files.fetch(`https://assets.invalid/languages/${language}.json`);
  const i18n = setupI18n({ locale: language, messages: { [language]: (await file.json()) as Messages } });
  i18n.setFormatters(formatters(i18n));
  const wording: Wording = (message) =>
    typeof message === "string" ? i18n._(message) : i18n._(message.reason, message.params);
  loaded.set(language, wording);
  return wording;
}

/** A language's words are a static file, which is read when first needed. Without it, English serves. */
export async function wordingIn(files: Files, language: string): Promise<Wording> {
  return (
    loaded.get(language) ?? (isLanguage(language) ? load(files, language).catch(() => english) : english)
  );
}
