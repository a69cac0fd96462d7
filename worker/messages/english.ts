import { setupI18n } from "@lingui/core";
import { compileMessage } from "@lingui/message-utils/compileMessage";
import { CATALOGUE } from "./catalogue.ts";
import { formatters } from "./formatters.ts";
import type { Message, MessageId } from "./message.ts";

const compiled = new Map<string, ReturnType<typeof compileMessage>>();

/** Each message is parsed when it is first needed, since a request needs very few. */
function compileOnce(text: string) {
  const tokens = compiled.get(text) ?? compileMessage(text);
  compiled.set(text, tokens);
  return tokens;
}

const i18n = setupI18n({ locale: "en", locales: "en-GB", messages: { en: CATALOGUE } });
i18n.setMessagesCompiler(compileOnce).setFormatters(formatters(i18n));

/** Those with no parameters, some of which are in every view. */
const plain = new Map<MessageId, string>();

/** For the API's English fields and the command line. Screens choose their own words. */
export function english(message: Message | MessageId): string {
  if (typeof message !== "string") return i18n._(message.reason, message.params);
  const text = plain.get(message) ?? i18n._(message);
  plain.set(message, text);
  return text;
}

/** A refusal as the API gives it. */
export const withEnglish = <T extends Message>(fact: T): T & { message: string } => ({
  message: english(fact),
  // Last, since for some minutes after a deploy an object may still answer with a sentence and no reason.
  ...fact,
});
