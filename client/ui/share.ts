import { i18n } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { toast } from "./messages.tsx";

/** The Clipboard API is missing over plain HTTP, where only copying a selection works. */
function copyBySelecting(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    className: "unseen",
    readOnly: true,
  });
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

export async function copy(text: string, done: string): Promise<void> {
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  toast(
    copied || copyBySelecting(text)
      ? done
      : t`This browser will not copy. Select the text and copy it yourself.`,
  );
}

/** A chat app's preview of the link is then in the sender's language. Whoever opens it still reads their own. */
function forPreview(link: string): string {
  const url = new URL(link);
  if (i18n.locale === "en" || url.pathname === "/") return link;
  url.searchParams.set("lang", i18n.locale);
  return url.href;
}

export const copyLink = (link: string): Promise<void> => copy(forPreview(link), t`Link copied`);

export const canShare = typeof navigator.share === "function";

/** Opens the device's share sheet, or copies where there is none. */
export async function share(text: string, link: string): Promise<void> {
  const url = forPreview(link);
  const byCopying = () => copy(`${text} ${url}`, t`Copied. Paste it to your friend.`);
  if (!canShare) return byCopying();
  await navigator
    .share({ text, url })
    .catch((error: Error) => (error.name === "AbortError" ? null : byCopying()));
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
