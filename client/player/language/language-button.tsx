import { Globe } from "lucide-preact";
import { useState } from "preact/hooks";
import { i18n } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { LANGUAGES, type Language } from "#messages/languages.ts";
import { deferred } from "../../ui/deferred.tsx";

export const LanguageSheet = deferred(() => import("./language-sheet.tsx"), { quiet: true });

/** The globe lets someone find it who cannot read the page. */
export function LanguageButton() {
  const [isOpen, setOpen] = useState(false);
  const name = LANGUAGES[i18n.locale as Language];
  return (
    <>
      <button
        type="button"
        class="button quiet"
        aria-label={t`Language: ${name}`}
        onClick={() => setOpen(true)}
      >
        <Globe /> {name}
      </button>
      {isOpen && <LanguageSheet onClose={() => setOpen(false)} />}
    </>
  );
}
