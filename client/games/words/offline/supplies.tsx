import { Check, Download as DownloadIcon } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Language } from "#games/contract/languages.ts";
import type { Download } from "#games/words/dictionary/download.ts";
import type { Options } from "#games/words/options.ts";
import { formatNumber } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { useAction } from "../../../net/use-action.ts";
import { useLoad } from "../../../net/use-load.ts";
import { useReloadOnReturn } from "../../../net/use-reload.ts";
import { LanguageChoice, ownLanguage } from "../../../table/language.tsx";
import { Problem } from "../../../ui/states.tsx";
import { describeDownload, downloadDictionary, findDictionary } from "./dictionary.ts";

const megabytes = (bytes: number) =>
  formatNumber(bytes / 1e6, { style: "unit", unit: "megabyte", maximumFractionDigits: 1 });

function OneDictionary({ language }: { language: Language }) {
  const kept = useLoad("", async () => (await findDictionary(language))?.edition ?? null);
  const latest = useLoad("", () => describeDownload(language));
  useReloadOnReturn(latest);
  const [received, setReceived] = useState(0);
  const [problem, setProblem] = useState("");
  const { busy, run } = useAction(setProblem);
  if (kept.value === undefined) return null;

  function download(wanted: Download): Promise<void> {
    setProblem("");
    setReceived(0);
    return downloadDictionary(language, wanted, setReceived).finally(kept.reload);
  }
  const offered = latest.value?.edition === kept.value ? undefined : latest.value;
  const size = megabytes(offered?.bytes ?? 0);
  return (
    <>
      {kept.value && (
        <p class="with-icon soft">
          <Check /> {t`The dictionary is on this device.`}
        </p>
      )}
      {!kept.value && latest.error !== undefined && (
        <p class="soft">{t`The dictionary is not on this device, and cannot be fetched now.`}</p>
      )}
      {offered && !busy && (
        <button type="button" class="button" onClick={() => run(() => download(offered))}>
          <DownloadIcon />{" "}
          {kept.value ? t`Update the dictionary (${size})` : t`Download the dictionary (${size})`}
        </button>
      )}
      {offered && busy && (
        <label class="field">
          <span>{t`Downloading the dictionary (${size})`}</span>
          <progress max={offered.bytes} value={received} />
        </label>
      )}
      <Problem text={problem} />
    </>
  );
}

/** With no game chosen, there is a choice of dictionaries. */
export default function Supplies({ options }: { options?: Options }) {
  const [chosen, choose] = useState(ownLanguage);
  const language = options ? (options.language ?? "en") : chosen;
  return (
    <>
      {!options && <LanguageChoice value={language} onChange={choose} />}
      <OneDictionary key={language} language={language} />
    </>
  );
}
