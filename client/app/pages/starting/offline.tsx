import { isPlayableOffline } from "#games/contract/presets.ts";
import { say } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import KeptGames from "../../../features/offline/kept-games.tsx";
import { cards, loadGame } from "../../../games/list.ts";
import { useLoad } from "../../../net/use-load.ts";
import { Page } from "../../../player/page.tsx";
import type { GameCard } from "../../../table/game.ts";
import { Section } from "../../../ui/section.tsx";

function Ways({ descriptor }: GameCard) {
  const { id, title, presets } = descriptor;
  const Supplies = useLoad(id, () => loadGame(id)).value?.ui.offline?.Supplies;
  return (
    <Section title={say(title)}>
      <div class="row">
        {presets
          .filter((preset) => preset.page || isPlayableOffline(descriptor, preset))
          .map((preset) => (
            <a
              key={preset.id}
              class="button"
              href={preset.page ? `/play/${id}/${preset.page}` : `/new/${id}?way=${preset.id}&offline=1`}
            >
              {say(preset.label)}
            </a>
          ))}
      </div>
      {Supplies && <Supplies />}
    </Section>
  );
}

export default function OfflinePage() {
  return (
    <Page title={t`Play offline`} alwaysOpen>
      <div>
        <h1>{t`Play offline`}</h1>
        <p class="soft">{t`These games need no signal. They are kept on this device, and are unranked.`}</p>
      </div>
      <KeptGames />
      {cards.map((card) => (
        <Ways key={card.descriptor.id} {...card} />
      ))}
    </Page>
  );
}
