import "./link-card.css";
import { Copy } from "lucide-preact";
import { encode } from "uqr";
import { t } from "#i18n/macro.ts";
import { copyLink } from "./share.ts";

export function QrCode({ text }: { text: string }) {
  const { size, data } = encode(text, { border: 3, ecc: "M" });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t`The link as a QR code`}>
      <path d={path} shape-rendering="crispEdges" />
    </svg>
  );
}

/** A link to scan, select or copy. */
export default function LinkCard({ url }: { url: string }) {
  return (
    <div class="link-card">
      <QrCode text={url} />
      <input
        class="input"
        readOnly
        aria-label={t`Link`}
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" class="button primary" onClick={() => copyLink(url)}>
        <Copy /> {t`Copy`}
      </button>
    </div>
  );
}
