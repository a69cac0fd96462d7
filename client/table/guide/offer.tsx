import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { Descriptor } from "#games/contract/descriptor.ts";
import { say } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { Prompt } from "../parts/prompts/prompt.tsx";
import { noteGuideOffered, wasGuideOffered } from "./offered.ts";

/** Leads to the guide, and from there back to this page. To play on without answering is to decline. */
export default function GuideOffer({ descriptor: { id, title } }: { descriptor: Descriptor<object> }) {
  const [isOpen, setOpen] = useState(() => !wasGuideOffered(id));
  const { url, route } = useLocation();
  useEffect(() => () => noteGuideOffered(id), []);
  if (!isOpen) return null;
  const game = say(title);
  const accept = async () => route(`/learn/${id}?then=${encodeURIComponent(url)}`);
  function dismiss(): void {
    noteGuideOffered(id);
    setOpen(false);
  }
  return (
    <Prompt actions={[{ label: t`Show me`, run: accept }]} onDismiss={dismiss}>
      {t`New to ${game}?`}
    </Prompt>
  );
}
