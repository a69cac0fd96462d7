import { useState } from "preact/hooks";
import type { Site } from "#api";
import { t } from "#i18n/macro.ts";
import { useAction } from "../../net/use-action.ts";
import { NameInput } from "../../player/name-input.tsx";
import { Select, Toggle } from "../../ui/controls/fields.tsx";
import { Section } from "../../ui/section.tsx";
import { noteSite } from "../../ui/site.ts";
import { Allowance } from "./allowance.tsx";
import { act } from "./operator.ts";

async function change(to: Partial<Site>): Promise<void> {
  noteSite(await act("PATCH /admin/site", { json: to }));
}

const zonesWith = (chosen: string) =>
  [...new Set(["UTC", chosen, ...Intl.supportedValuesOf("timeZone")])].map(
    (zone) => [zone, zone.replaceAll("_", " ")] as const,
  );

export function SiteForm({ site, timeZone }: { site: Site; timeZone: string }) {
  const [name, setName] = useState(site.name);
  const { busy, run, submit } = useAction();
  return (
    <Section title={t`Site`}>
      <form class="inline-form" onSubmit={submit(() => change({ name }))}>
        <NameInput label={t`The site’s name`} value={name} onChange={setName} />
        <button type="submit" class="button" disabled={busy}>
          {t`Save`}
        </button>
      </form>
      <Toggle
        label={t`Closed to new players`}
        hint={t`Except those who come by the link of a club, a game in play or a tournament that has not started.`}
        value={site.closed}
        onChange={(closed) => run(() => change({ closed }))}
      />
      <Toggle
        label={t`Lobby`}
        hint={t`Players can offer a seat to anyone here, and press “Play anyone”.`}
        value={site.lobby}
        onChange={(lobby) => run(() => change({ lobby }))}
      />
      <Select
        label={t`Time zone`}
        hint={t`Daily challenges, leaderboards and clubs turn at midnight here. A change begins tomorrow, and breaks no streak.`}
        choices={zonesWith(timeZone)}
        value={timeZone}
        onChange={(zone) => run(() => act("PUT /admin/time-zone", { json: { timeZone: zone } }))}
      />
      <Allowance />
    </Section>
  );
}
