import "./new-game.css";
import { Info, Trophy } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { isPlayableOffline, languageOf } from "#games/contract/presets.ts";
import type { SeatRequest } from "#games/contract/seats.ts";
import { isolate } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { api, isUnreachable } from "../../net/api.ts";
import { newRequestId } from "../../net/request-id.ts";
import { useAction } from "../../net/use-action.ts";
import { AudienceChoice, describeAudience, listingFor } from "../../player/audience.tsx";
import { ensurePlayer, isHidden, me } from "../../player/me.ts";
import { NameInput } from "../../player/name-input.tsx";
import { withBotsAt } from "../../table/characters.ts";
import type { LoadedGame } from "../../table/game.ts";
import { LanguageChoice } from "../../table/language.tsx";
import { Select } from "../../ui/controls/fields.tsx";
import { PlayOffline, Problem } from "../../ui/states.tsx";
import { LadderChoice } from "../ladder/ladder-choice.tsx";
import { useChangedOptions } from "./changed-options.ts";
import { DayChoice, useToday } from "./daily-choice.tsx";
import type { Invitees } from "./invitees.ts";
import { SeatsForm } from "./seats-form.tsx";
import { type Asked, useChoices } from "./use-choices.ts";

const deadlines = () =>
  [
    [1, t`1 hour`],
    [24, t`1 day`],
    [72, t`3 days`],
    [168, t`1 week`],
    [0, t`No limit`],
  ] as const;

function Uninvitable({ rival }: Invitees) {
  if (!rival || rival.invitable) return null;
  const name = isolate(rival.name);
  return (
    <p>{t`${name} is not taking invitations from you here. You can make a table and send them its link.`}</p>
  );
}

/** The level of the bots, if they share one. */
function rungOf(seats: SeatRequest[]): number | undefined {
  const levels = new Set(seats.flatMap((seat) => (seat.kind === "bot" ? seat.level : [])));
  return levels.size === 1 ? [...levels][0] : undefined;
}

export function NewGameForm({ ui, ...asked }: Asked & LoadedGame) {
  const { descriptor, preset, invitees, beaten, offline } = asked;
  const { standard, choices, choose, keep } = useChoices(asked);
  const [date, setDate] = useState<string>();
  const [isCutOff, setCutOff] = useState(false);
  const [resets, setResets] = useState(0);
  const [name, setName] = useState("");
  const [problem, setProblem] = useState("");
  const { busy, submit } = useAction(setProblem);
  const { route } = useLocation();
  // Pressing Start again after a lost answer finds the same table.
  const id = useMemo(newRequestId, [choices, date]);
  const { options, seats, turnHours } = choices;
  const seating = descriptor.seating(options);
  const count = (kind: SeatRequest["kind"]) => seats.filter((seat) => seat.kind === kind).length;
  const hasDeadline = descriptor.takesTurns(options) && count("open") + count("invited") > 0;
  const isMatch = hasDeadline && count("me") === 1;
  const audience = count("open") > 0 ? choices.audience : "link";
  const isDaily = descriptor.daily?.isAskedFor(options) === true;
  const language = languageOf(descriptor, options);
  const today = useToday(descriptor.id, isDaily, language);
  const attempt = date ? "new" : today?.status;
  const time = deadlines().find(([hours]) => hours === turnHours)?.[1] ?? "";
  const changed = [
    ...(audience === "link" ? [] : [describeAudience(audience, invitees.clubs)]),
    ...useChangedOptions({ descriptor, ui }, options, standard.options),
    ...(hasDeadline && turnHours !== standard.turnHours ? [t`Time for each turn: ${time}`] : []),
  ];

  function describeRanking(): { ranked: boolean; text: string } {
    if (offline)
      return { ranked: false, text: t`Unranked. The game is played and kept on this device alone.` };
    if (date) return { ranked: false, text: t`Unranked. Only today’s challenge counts for the leaderboard.` };
    if (attempt === "played") return { ranked: false, text: t`You have had today’s attempt.` };
    if (attempt === "begun") return { ranked: false, text: t`You have begun today’s attempt.` };
    const usual = isMatch
      ? { ranked: true, text: t`This game will count for your rating, once everyone has moved.` }
      : ui.ranking(options, seats);
    return usual.ranked && isHidden.value
      ? { ranked: false, text: t`You have hidden yourself, so your result will not be on the leaderboards.` }
      : usual;
  }
  const { ranked, text } = describeRanking();

  function backToStandard(): void {
    choose(standard);
    // The fields are made afresh, since they hold what was typed in them.
    setResets(resets + 1);
  }

  async function makeTable(named: SeatRequest[]): Promise<string> {
    await ensurePlayer(name);
    const table = await api("POST /tables", {
      json: { id, game: descriptor.id, options, seats: named, turnHours, date, ...listingFor(audience) },
    });
    return `/t/${table.id}`;
  }

  async function start(): Promise<void> {
    const yours = seats.findIndex(({ kind }) => kind === "me");
    const named = seats.map(
      (seat, i): SeatRequest =>
        seat.kind !== "me"
          ? seat
          : { kind: "me", ...(i > yours && { name: seat.name?.trim() || ui.seatName(i, options) }) },
    );
    const making = offline
      ? import("../offline/games.ts").then(({ createGame }) => createGame({ descriptor, ui }, options, named))
      : makeTable(named);
    making.catch((error) => setCutOff(isUnreachable(error)));
    const path = await making;
    keep();
    route(path, true);
  }

  const seatsForm = seating.most > 1 && !preset.fixed && (
    <SeatsForm
      seats={seats}
      seating={seating}
      seatName={(seat) => ui.seatName(seat, options)}
      people={invitees.people}
      openLabel={offline ? null : audience === "link" ? t`A friend, by link` : t`Open seat`}
      onChange={(next) => choose({ seats: next })}
    />
  );

  return (
    <form class="new-game card stack" onSubmit={submit(start)}>
      {me.value === null && !offline && (
        <div class="field">
          <span aria-hidden="true">{t`What should we call you?`}</span>
          <NameInput value={name} onChange={setName} />
        </div>
      )}
      <Uninvitable {...invitees} />
      {language && preset.fixed && (
        <LanguageChoice
          value={language}
          onChange={(to) => choose({ options: { ...options, language: to } })}
        />
      )}
      {today?.date && <DayChoice today={today.date} value={date} onChange={setDate} />}
      {preset.ladder ? (
        <LadderChoice
          levels={seating.botLevels}
          beaten={beaten}
          value={rungOf(seats)}
          onChange={(level) =>
            choose({ seats: withBotsAt(level, count("bot") > 0 ? seats : standard.seats) })
          }
        />
      ) : (
        seatsForm
      )}
      <details class="fold" hidden={preset.fixed}>
        <summary>
          <span>{t`Options`}</span>
          {changed.length > 0 && <span class="soft changed-options">{changed.join(" · ")}</span>}
        </summary>
        <div class="stack">
          {preset.ladder && seatsForm}
          {count("open") > 0 && (
            <AudienceChoice
              clubs={invitees.clubs}
              value={audience}
              onChange={(to) => choose({ audience: to })}
            />
          )}
          <ui.OptionsForm
            key={resets}
            options={options}
            onChange={(change) => choose({ options: { ...options, ...change } })}
          />
          {hasDeadline && (
            <Select
              label={t`Time for each turn`}
              hint={t`When it runs out, whoever is waiting chooses what happens.`}
              choices={deadlines()}
              value={turnHours}
              onChange={(hours) => choose({ turnHours: hours })}
            />
          )}
          <button type="button" class="button" onClick={backToStandard}>
            {t`Back to standard`}
          </button>
        </div>
      </details>
      <p class="ranking soft" data-ranked={ranked}>
        {ranked ? <Trophy /> : <Info />} {text}
      </p>
      {offline && ui.offline?.Supplies && <ui.offline.Supplies options={options} />}
      <Problem text={problem} />
      {isCutOff && (
        <PlayOffline
          href={
            isPlayableOffline(descriptor, preset)
              ? `/new/${descriptor.id}?way=${preset.id}&offline=1`
              : undefined
          }
        />
      )}
      <button
        type="submit"
        class="button primary"
        disabled={busy || (me.value === undefined && !offline) || attempt === undefined}
      >
        {{ new: t`Start`, begun: t`Carry on`, played: t`See your result` }[attempt ?? "new"]}
      </button>
    </form>
  );
}
