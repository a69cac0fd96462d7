// What is printed on the player's own keys.
import { t } from "#i18n/macro.ts";
import { preference } from "../storage.ts";

const US_LAYOUT: Record<string, string> = {
  ...{ ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" },
  ...{ Equal: "=", Minus: "-", Quote: "'", Slash: "/", Semicolon: ";", Period: ".", Comma: "," },
  ...{ BracketLeft: "[", BracketRight: "]", Backslash: "\\", Backquote: "`" },
};

/** The keys that are known to differ from a US keyboard's. */
const printed = preference<Record<string, string>>("key-labels", {});

const usLabel = (code: string) => US_LAYOUT[code] ?? code.replace(/^(Key|Digit)/, "");

function learn(code: string, key: string): void {
  if (!/^\S$/u.test(key) || code.startsWith("Numpad")) return;
  const label = key.toUpperCase().length === 1 ? key.toUpperCase() : key;
  if (label !== (printed.peek()[code] ?? usLabel(code))) printed.value = { ...printed.peek(), [code]: label };
}

/** Only Chromium tells a page the layout. Elsewhere, each key is known once a press of it has been passed here. */
export function learnKeyLabel({ code, key, shiftKey, altKey }: KeyboardEvent): void {
  if (!shiftKey && !altKey) learn(code, key);
}

/** Asks the browser for the layout. Call it when labels are about to be shown. */
export async function loadKeyLabels(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Map<string, string>> } };
  const layout = await keyboard?.getLayoutMap?.().catch(() => null);
  for (const [code, key] of layout ?? []) learn(code, key);
}

/** What is printed on the key with this `KeyboardEvent.code`: for `KeyQ`, "A" on AZERTY. It is reactive. */
export function keyLabel(code: string): string {
  const named: Record<string, string> = {
    Escape: t({ message: "Esc", context: "key" }),
    Space: t({ message: "Space", context: "key" }),
    Enter: t({ message: "Enter", context: "key" }),
    End: t({ message: "End", context: "key" }),
  };
  return named[code] ?? printed.value[code] ?? usLabel(code);
}
