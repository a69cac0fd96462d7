import "./language-sheet.css";
import { Check } from "lucide-preact";
import { i18n } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { isLanguage, LANGUAGE_CODES, LANGUAGES, type Language } from "#messages/languages.ts";
import { reloadAsNewest } from "../../net/updates.ts";
import { useAction } from "../../net/use-action.ts";
import { toast } from "../../ui/messages.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { recall, remember } from "../../ui/storage.ts";

/** `start.ts` reads it when the page next opens. Null follows the browser. */
const KEY = "language";

const browsersLanguage = (): Language =>
  navigator.languages.map((tag) => tag.toLowerCase().replace(/-.*/, "")).find(isLanguage) ?? "en";

/** The service worker never answers for this file. */
const isOnline = () =>
  fetch("/sw.js", { method: "HEAD", cache: "no-store" }).then(
    ({ ok }) => ok,
    () => false,
  );

/** A language's words are part of its scripts, so the page opens again to change them. */
export default function LanguageSheet({ onClose }: { onClose(): void }) {
  const { run, busy } = useAction();
  const chosen = recall<Language | null>(KEY, null);
  async function choose(language: Language | null): Promise<void> {
    const isInUse = (language ?? browsersLanguage()) === i18n.locale;
    if (!isInUse && !(await isOnline()))
      return toast(t`Another language has to be fetched, so it needs a connection.`);
    remember(KEY, language);
    if (recall(KEY, null) !== language)
      return toast(t`This browser is blocking storage, so it cannot keep your choice.`);
    return isInUse ? onClose() : reloadAsNewest();
  }
  return (
    <Sheet title={t`Language`} onClose={onClose}>
      <div class="languages">
        {[null, ...LANGUAGE_CODES].map((language) => (
          <button
            key={language}
            type="button"
            class="button quiet"
            lang={language ?? undefined}
            translate={language === null}
            aria-pressed={language === chosen}
            disabled={busy}
            onClick={() => run(() => choose(language))}
          >
            {language ? LANGUAGES[language] : t`Same as this browser`}
            {language === chosen && <Check />}
          </button>
        ))}
      </div>
      <p class="soft">{t`The translations were written by an AI model, and may have mistakes.`}</p>
    </Sheet>
  );
}
