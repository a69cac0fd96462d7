// How a tournament is played, and what its organiser has done.

import type { TournamentView } from "#api";
import { fixedOptions } from "#games/contract/formats.ts";
import { optionsFor } from "#games/contract/presets.ts";
import { ago, isolate, span } from "#i18n/format.ts";
import { plural, t } from "#i18n/macro.ts";
import { HOUR } from "#lib/time.ts";
import { loadGame } from "../../games/list.ts";
import { api } from "../../net/api.ts";
import { useAction } from "../../net/use-action.ts";
import { useLoad } from "../../net/use-load.ts";
import { me } from "../../player/me.ts";
import type { LoadedGame } from "../../table/game.ts";
import { ownLanguage } from "../../table/language.tsx";
import { ConfirmButton } from "../../ui/controls/confirm.tsx";
import { Section } from "../../ui/section.tsx";
import { useChangedOptions } from "../new-game/changed-options.ts";
import { describeFormat, describeTimeRule, roundName, when } from "./text.ts";
import type { TournamentProps } from "./use-tournament.ts";

function describeRuling(cup: TournamentView, ruling: TournamentView["log"][number]): string {
  const [name, round, end] = [
    ruling.playerId === null ? t`Former player` : isolate(ruling.name ?? ""),
    roundName(cup, ruling.round ?? 0),
    when(ruling.endsAt ?? 0),
  ];
  return {
    started: t`The tournament started.`,
    postponed: t`Too few had entered at the time set, so it did not start.`,
    removed: t`The organiser removed ${name}.`,
    extended: t`${round}: the organiser moved the end to ${end}.`,
    settled: t`${round}: the organiser gave a match to ${name}.`,
    cancelled: t`The organiser cancelled the tournament.`,
  }[ruling.action];
}

function ChangedOptions({ cup, game }: { cup: TournamentView; game: LoadedGame }) {
  const standard = {
    ...game.descriptor.defaults,
    ...optionsFor(game.descriptor, ownLanguage()),
    ...fixedOptions(game.descriptor, cup.format),
  };
  const changed = useChangedOptions(game, cup.options as object, standard);
  return changed.length > 0 && <p>{changed.join(" · ")}</p>;
}

function Leave({ cup, take }: TournamentProps) {
  const { busy, run } = useAction();
  const isIn = cup.players.some(({ id, out }) => id === me.value?.id && !out);
  const hasLost = (match: TournamentView["rounds"][number]["matches"][number]) =>
    match.decided && match.players.includes(me.value?.id ?? "") && match.winner !== me.value?.id;
  const isKnockedOut = cup.format === "knockout" && cup.rounds.some(({ matches }) => matches.some(hasLost));
  if (!isIn || isKnockedOut || cup.status === "finished") return null;
  return (
    <ConfirmButton
      class="button danger"
      label={t`Leave the tournament`}
      question={t`Leave the tournament?`}
      warning={
        cup.status === "open"
          ? t`You can enter again until it starts.`
          : t`You will forfeit whatever you have left to play.`
      }
      disabled={busy}
      onConfirm={() =>
        run(async () => take(await api("POST /tournaments/:id/leave", { param: { id: cup.id }, json: {} })))
      }
    />
  );
}

export function About(props: TournamentProps) {
  const { cup } = props;
  const game = useLoad(cup.game, () => loadGame(cup.game)).value;
  const [time, name, count] = [
    span(cup.roundHours * HOUR),
    isolate(cup.organiser?.name ?? ""),
    cup.roundCount,
  ];
  return (
    <Section title={t`How it works`}>
      <p>
        {describeFormat(cup.format)}{" "}
        {count !== null && plural(count, { one: "There is # round.", other: "There are # rounds." })}
      </p>
      <p>
        {t`A round lasts up to ${time}.`} {describeTimeRule(cup.format)}
      </p>
      {game && <ChangedOptions cup={cup} game={game} />}
      <p class="soft">
        {name && `${t`Organised by ${name}`} · `}
        {cup.club && (
          <>
            <a href={`/clubs/${cup.club}`}>{t`Go to the club`}</a>
            {" · "}
          </>
        )}
        <a href={`/how/${cup.game}`}>{t`How to play`}</a>
      </p>
      <Leave {...props} />
    </Section>
  );
}

export const Rulings = ({ cup }: { cup: TournamentView }) =>
  cup.log.some(({ action }) => action !== "started") && (
    <Section title={t`What has happened`}>
      <ul class="lines">
        {cup.log.toReversed().map((ruling) => (
          <li key={JSON.stringify(ruling)}>
            <div>
              <p>{describeRuling(cup, ruling)}</p>
              <p class="soft">{ago(ruling.at)}</p>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
