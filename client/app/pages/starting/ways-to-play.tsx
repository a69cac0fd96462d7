import "./ways-to-play.css";
import { ChevronRight } from "lucide-preact";
import { useRoute } from "preact-iso/router";
import type { Preset } from "#games/contract/descriptor.ts";
import { inLanguage, leaderboardsOf } from "#games/contract/leaderboards.ts";
import { say } from "#i18n/i18n.ts";
import { msg, t } from "#i18n/macro.ts";
import { findCard } from "../../../games/list.ts";
import { Page } from "../../../player/page.tsx";
import { ownLanguage } from "../../../table/language.tsx";
import { NotFound } from "../not-found.tsx";

const ABOUT: Partial<Record<Preset["label"], ReturnType<typeof msg>>> = {
  "preset.play": msg`By yourself, for the leaderboard.`,
  "preset.alone": msg`By yourself, for the leaderboard.`,
  "preset.friend": msg`Send a link. They can play now or later.`,
  "preset.challenge": msg`One link for a group, and everyone has a go.`,
  "preset.party": msg`Several rounds together, on your phones or in front of a TV.`,
  "preset.duel": msg`Two colours each, against one opponent on the ladder.`,
  "preset.four": msg`The original game: one colour each, for friends or computers.`,
  "preset.device": msg`Pass it round.`,
  "preset.computer": msg`Climb the ladder, one opponent at a time.`,
  "preset.daily": msg`The same for everyone. Earlier days are here too.`,
  "preset.practice": msg`No rules, and as many tries as you like.`,
  "preset.endless": msg`Tower after tower, until your last life goes.`,
  "preset.stages": msg`Start from any that you have reached.`,
  "preset.speed": msg`Clear the table against the clock.`,
  "preset.break": msg`Pot as many in a row as you can.`,
  "preset.demo": msg`Watch two computers play.`,
};

function Way({ game, preset: { id, label, page } }: { game: string; preset: Preset }) {
  const about = ABOUT[label];
  return (
    <li>
      <a class="way card" href={page ? `/play/${game}/${page}` : `/new/${game}?way=${id}`}>
        <strong>{say(label)}</strong> {about && <span class="soft">{say(about)}</span>}
        <ChevronRight />
      </a>
    </li>
  );
}

export default function WaysToPlayPage() {
  const card = findCard(useRoute().params.game);
  if (!card) return <NotFound />;
  const { id, title, presets } = card.descriptor;
  const scores = leaderboardsOf(card.descriptor).find(inLanguage(ownLanguage()));
  return (
    <Page title={say(title)}>
      <div>
        <h1>{say(title)}</h1>
        <p class="soft">{say(card.blurb)}</p>
      </div>
      <ul class="ways">
        {presets.map((preset) => (
          <Way key={preset.id} game={id} preset={preset} />
        ))}
      </ul>
      <div class="row">
        <a class="button" href={`/how/${id}`}>{t`How to play`}</a>
        <a class="button" href={`/leaderboards/${scores?.id}`}>{t`Leaderboards`}</a>
      </div>
    </Page>
  );
}
