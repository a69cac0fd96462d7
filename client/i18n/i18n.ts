import { type MessageDescriptor, type Messages, setupI18n } from "@lingui/core";
import { signal } from "@preact/signals";
import titles from "#messages/en/titles.ts";
import { formatters } from "#messages/formatters.ts";
import type { MessageId, Params } from "#messages/message.ts";

/** `start.ts` has chosen it, and this script was built in it. */
const locale = globalThis.document?.documentElement.lang || "en";
/** Numbers and dates follow the reader's region too, such as Mexico or Switzerland. */
const region = locale === "en" ? "en-GB" : navigator.languages.find((tag) => tag.startsWith(`${locale}-`));

export const i18n = setupI18n({ locale, locales: region ?? locale, messages: { [locale]: { ...titles } } });
i18n.setFormatters(formatters(i18n));

/** Adds some of the codes in `worker/messages/en`, which the build has translated. Each screen adds those it needs. */
export const addMessages = (messages: Messages): void => i18n.load(locale, messages);

const hasRefusals = signal(locale === "en");

/** The server words its refusals in English. Any other language fetches its own, once the first screen has come. */
export async function loadRefusals(): Promise<void> {
  if (hasRefusals.peek()) return;
  const loaded = await import("./refusals.ts").catch(() => null);
  if (!loaded) return;
  addMessages(loaded.default);
  hasRefusals.value = true;
}

/** The text for a code, or for a message that `msg` has marked. */
export const say = (message: MessageId | MessageDescriptor, params?: Params): string =>
  typeof message === "string" ? i18n._(message, params) : i18n._(message);

interface Explained {
  reason?: string | undefined;
  params?: Params | undefined;
  message?: string | undefined;
}

/** The server gives the time of a reset in UTC, and a page gives it by the reader's own clock. */
function withLocalTime(params: Params | undefined): Params | undefined {
  if (typeof params?.resetsAt !== "number") return params;
  const time = new Date(params.resetsAt).toLocaleString(i18n.locales ?? i18n.locale, { timeStyle: "short" });
  return { ...params, time };
}

/** The text for a refusal. The server's own English serves for any code whose words this page has not loaded. */
export function explain({ reason = "", params, message }: Explained): string {
  // Read, so that whatever shows the server's English is drawn again when the words come.
  hasRefusals.value;
  return message === undefined || Object.hasOwn(i18n.messages, reason)
    ? i18n._(reason, withLocalTime(params))
    : message;
}
