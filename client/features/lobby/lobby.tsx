import { useState } from "preact/hooks";
import type { ListedTable } from "#api";
import { t } from "#i18n/macro.ts";
import { me } from "../../player/me.ts";
import { Section } from "../../ui/section.tsx";
import { ListedTables } from "./listed-tables.tsx";

const AT_FIRST = 3;

/** Others' open seats, the longest-waiting first. The player's own are among their tables. */
export default function Lobby({ tables }: { tables: ListedTable[] }) {
  const [all, setAll] = useState(false);
  const others = tables.filter(({ host }) => host.id !== me.value?.id).sort((a, b) => a.since - b.since);
  const count = others.length;
  if (count === 0) return null;
  return (
    <Section bare title={t`Lobby`}>
      <ListedTables tables={all ? others : others.slice(0, AT_FIRST)} />
      {!all && count > AT_FIRST && (
        <button type="button" class="button" onClick={() => setAll(true)}>
          {t`Show all ${count}`}
        </button>
      )}
    </Section>
  );
}
