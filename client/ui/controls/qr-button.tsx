import { QrCode } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "#i18n/macro.ts";

/** Opens a sheet that has a link and its QR code. */
export function QrButton({ sheet }: { sheet(onClose: () => void): ComponentChildren }) {
  const [showing, setShowing] = useState(false);
  return (
    <>
      <button
        type="button"
        class="button icon"
        aria-label={t`Show the link and its QR code`}
        onClick={() => setShowing(true)}
      >
        <QrCode />
      </button>
      {showing && sheet(() => setShowing(false))}
    </>
  );
}
