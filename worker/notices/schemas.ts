import { z } from "zod";
import { because, reject } from "#lib/parse.ts";
import { isLanguage, LANGUAGE_CODES } from "#messages/languages.ts";
import { type Message, message } from "#messages/message.ts";
import { OUTCOMES, serviceOf } from "./services.ts";

/** A browser's `PushSubscription`, as JSON. */
export const subscription = z.strictObject({
  endpoint: z
    .string()
    .max(2048)
    .refine((endpoint) => serviceOf(endpoint) !== undefined, because("account.unknown-push-service")),
  expirationTime: z.number().nullable().optional(),
  keys: z.strictObject({
    p256dh: z.string().regex(/^[\w-]{87}=?$/),
    auth: z.string().regex(/^[\w-]{22}(==)?$/),
  }),
});
export type Subscription = z.infer<typeof subscription>;

export const noticeLanguage = z
  .string()
  .max(35)
  .transform((language, context) =>
    isLanguage(language)
      ? language
      : reject(context, message("request.unknown-language", { language, known: LANGUAGE_CODES.join(", ") })),
  )
  .optional()
  .describe(`The language of the notices: ${LANGUAGE_CODES.join(", ")}. English if it is left out.`);

/** What the service worker is sent. The title and the body are its code in the device's language, and are shown as plain text. */
export interface Notice extends Message {
  title: string;
  body: string;
  /** Null in a test. */
  tableId: string | null;
  playerId: string;
}

export const delivery = z.object({
  outcome: z.enum(OUTCOMES),
  service: z.string().describe("Whose push service it is."),
  status: z.int().describe("Its HTTP status, or 0 if it gave no answer."),
});
export type Delivery = z.infer<typeof delivery>;

export const noticeFailure = delivery.extend({
  day: z.string(),
  count: z.int(),
  orMore: z.boolean().describe("Whether counting stopped for the day."),
});
export type NoticeFailure = z.infer<typeof noticeFailure>;
