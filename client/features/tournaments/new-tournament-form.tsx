import "../new-game/new-game.css";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { OwnClub } from "#api";
import {
  FORMATS,
  type Format,
  fixedOptions,
  formatsOf,
  ROUND_HOURS,
  SERIES_ROUNDS,
} from "#games/contract/formats.ts";
import { optionsFor } from "#games/contract/presets.ts";
import { isolate, span } from "#i18n/format.ts";
import { say } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { HOUR } from "#lib/time.ts";
import { cards, loadGame } from "../../games/list.ts";
import { api, messageOf } from "../../net/api.ts";
import { useAction } from "../../net/use-action.ts";
import { useLoad } from "../../net/use-load.ts";
import { ensurePlayer, me } from "../../player/me.ts";
import { NameInput } from "../../player/name-input.tsx";
import type { LoadedGame } from "../../table/game.ts";
import { ownLanguage } from "../../table/language.tsx";
import { Hint, Segments, Select, Toggle } from "../../ui/controls/fields.tsx";
import { NumberField } from "../../ui/controls/number-field.tsx";
import { toast } from "../../ui/messages.tsx";
import { Problem } from "../../ui/states.tsx";
import { useChangedOptions } from "../new-game/changed-options.ts";
import { describeFormat, describeKind, describeTimeRule } from "./text.ts";

const HOURS = [ROUND_HOURS.least, 0.5, 1, 4, 24, ROUND_HOURS.usual, 168, 336];

const GAMES = cards
  .map(({ descriptor }) => descriptor)
  .filter((descriptor) => formatsOf(descriptor).length > 0);

interface OptionsProps {
  game: LoadedGame;
  format: Format;
  chosen: object;
  onChange(chosen: object): void;
}

/** The game's own form. What the format fixes is shown as it will be, and a change to it is turned down. */
function GameOptions({ game, format, chosen, onChange }: OptionsProps) {
  const fixed = fixedOptions(game.descriptor, format) ?? {};
  const standard = { ...game.descriptor.defaults, ...optionsFor(game.descriptor, ownLanguage()), ...fixed };
  const options = { ...standard, ...chosen };
  const changed = useChangedOptions(game, options, standard);
  const [refusals, setRefusals] = useState(0);
  function choose(change: Record<string, unknown>): void {
    if (Object.entries(change).every(([name, value]) => !(name in fixed) || fixed[name] === value)) {
      onChange({ ...chosen, ...change });
      return;
    }
    toast(t`The tournament decides that for each game.`);
    // The fields are made afresh, since they hold what was typed in them.
    setRefusals(refusals + 1);
  }
  return (
    <details class="fold">
      <summary>
        <span>{t`Options`}</span>
        {changed.length > 0 && <span class="soft changed-options">{changed.join(" · ")}</span>}
      </summary>
      <div class="stack">
        <game.ui.OptionsForm key={refusals} options={options} onChange={choose} />
      </div>
    </details>
  );
}

export function NewTournamentForm({ clubs, firstClub }: { clubs: OwnClub[]; firstClub: string | undefined }) {
  const [choices, setChoices] = useState({
    name: "",
    game: GAMES[0]?.id ?? "",
    format: "knockout" as Format,
    options: {},
    rounds: SERIES_ROUNDS.usual,
    roundHours: ROUND_HOURS.usual,
    club: clubs.find(({ id }) => id === firstClub)?.id,
    startsAt: "",
    plays: true,
  });
  const choose = (change: Partial<typeof choices>) => setChoices({ ...choices, ...change });
  const [ownName, setOwnName] = useState("");
  const [problem, setProblem] = useState("");
  const { busy, submit } = useAction(setProblem);
  const { route } = useLocation();
  const { name, game, options, rounds, roundHours, club, startsAt, plays } = choices;
  const loaded = useLoad(game, () => loadGame(game)).value;
  const descriptor = GAMES.find(({ id }) => id === game);
  const formats = descriptor ? formatsOf(descriptor) : [];
  const format = formats.find((one) => one === choices.format) ?? formats[0] ?? choices.format;
  const [{ least, most }, usualName] = [FORMATS[format], describeKind({ game, format })];
  const formatHint = `${describeFormat(format)} ${t`For ${least} to ${most} players.`}`;
  const formatNames = { knockout: t`Knockout`, league: t`League`, series: t`Series` };

  async function make(): Promise<void> {
    await ensurePlayer(ownName);
    const { id } = await api("POST /tournaments", {
      json: {
        name: name.trim() || usualName,
        ...{ game, format, roundHours, club },
        options: { ...(descriptor && optionsFor(descriptor, ownLanguage())), ...options },
        ...(format === "series" && { rounds }),
        ...(startsAt && { startsAt: new Date(startsAt).getTime() }),
      },
    });
    // The tournament is made either way, and its page offers a place again.
    if (plays)
      await api("POST /tournaments/:id/join", { param: { id }, json: {} }).catch((error) =>
        toast(messageOf(error)),
      );
    route(`/tournaments/${id}`, true);
  }

  return (
    <form class="new-game card stack" onSubmit={submit(make)}>
      {me.value === null && (
        <div class="field">
          <span aria-hidden="true">{t`What should we call you?`}</span>
          <NameInput value={ownName} onChange={setOwnName} />
        </div>
      )}
      <Segments
        label={t`Game`}
        hint={formats.length === 1 ? formatHint : undefined}
        choices={GAMES.map(({ id, title }) => [id, say(title)])}
        value={game}
        onChange={(id) => choose({ game: id, options: {} })}
      />
      {formats.length > 1 && (
        <Segments
          label={t`Format`}
          hint={formatHint}
          choices={formats.map((one) => [one, formatNames[one]])}
          value={format}
          onChange={(one) => choose({ format: one })}
        />
      )}
      {format === "series" && (
        <NumberField
          label={t`Rounds`}
          min={1}
          max={SERIES_ROUNDS.most}
          value={rounds}
          onChange={(count) => choose({ rounds: count })}
        />
      )}
      <Select
        label={t`Time for each round`}
        hint={describeTimeRule(format)}
        choices={HOURS.map((hours) => [hours, span(hours * HOUR)])}
        value={roundHours}
        onChange={(hours) => choose({ roundHours: hours })}
      />
      <label class="field">
        <span>{t`Its name`}</span>
        <input
          class="input"
          dir="auto"
          placeholder={usualName}
          value={name}
          onInput={(event) => choose({ name: event.currentTarget.value })}
        />
      </label>
      {clubs.length > 0 && (
        <Select
          label={t`Who can enter`}
          choices={[
            [undefined, t`Whoever has the link`],
            ...clubs.map((one) => [one.id, describeMembers(one)] as const),
          ]}
          value={club}
          onChange={(id) => choose({ club: id })}
        />
      )}
      <label class="field">
        <span>{t`Start time`}</span>
        <input
          class="input"
          type="datetime-local"
          value={startsAt}
          onInput={(event) => choose({ startsAt: event.currentTarget.value })}
        />
        <Hint text={t`Leave this empty to start it yourself.`} />
      </label>
      <Toggle label={t`I am playing too`} value={plays} onChange={(on) => choose({ plays: on })} />
      {loaded && (
        <GameOptions
          key={game}
          game={loaded}
          format={format}
          chosen={options}
          onChange={(chosen) => choose({ options: chosen })}
        />
      )}
      <Problem text={problem} />
      <button type="submit" class="button primary" disabled={busy}>
        {t`Make the tournament`}
      </button>
    </form>
  );
}

function describeMembers({ name }: OwnClub): string {
  const club = isolate(name);
  return t`Members of ${club}`;
}
