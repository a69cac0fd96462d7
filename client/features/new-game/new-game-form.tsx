import "./new-game.css";
import { Info, Trophy } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { Preset } from "#games/contract/descriptor.ts";
import type { SeatRequest } from "#games/contract/seats.ts";
import { isolate } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { api } from "../../net/api.ts";
import { newRequestId } from "../../net/request-id.ts";
import { useAction } from "../../net/use-action.ts";
import { type Audience, AudienceChoice, describeAudience, listingFor } from "../../player/audience.tsx";
import { ensurePlayer, isHidden, me } from "../../player/me.ts";
import { NameInput } from "../../player/name-input.tsx";
import type { LoadedGame } from "../../table/game.ts";
import { Select } from "../../ui/fields.tsx";
import { Problem } from "../../ui/states.tsx";
import { recall, remember } from "../../ui/storage.ts";
import { useChangedOptions } from "./changed-options.ts";
import { rememberAttempt, useDailyAttempt } from "./daily-attempt.ts";
import type { Invitees } from "./invitees.ts";
import { SeatsForm } from "./seats-form.tsx";

const deadlines = () =>
  [
    [1, t`1 hour`],
    [24, t`1 day`],
    [72, t`3 days`],
    [168, t`1 week`],
    [0, t`No limit`],
  ] as const;

interface Choices {
  options: object;
  seats: SeatRequest[];
  turnHours: number;
  audience: Audience;
}

interface Props extends LoadedGame {
  preset: Omit<Preset, "label">;
  /** Ignores what the player chose last time, so that the table counts for its leaderboard. */
  fresh: boolean;
  invitees: Invitees;
  /** The id of a club to offer the open seats to. */
  club: string | undefined;
}

/** Gives the first open seat to the rival, if they can be invited. */
function withRival(seats: SeatRequest[], { rival }: Invitees): SeatRequest[] {
  const seat = seats.findIndex(({ kind }) => kind === "open");
  return rival?.invitable && seat >= 0 ? seats.with(seat, { kind: "invited", playerId: rival.id }) : seats;
}

/** Whom a player invited last time says nothing of whom they want next. */
const withNobodyInvited = (seats: SeatRequest[]): SeatRequest[] =>
  seats.map((seat) => (seat.kind === "invited" ? { kind: "open" } : seat));

function Uninvitable({ rival }: Invitees) {
  if (!rival || rival.invitable) return null;
  const name = isolate(rival.name);
  return (
    <p>{t`${name} is not taking invitations from you here. You can make a table and send them its link.`}</p>
  );
}

export function NewGameForm({ descriptor, ui, preset, fresh, invitees, club }: Props) {
  const memory = `new:${descriptor.id}:${preset.id}`;
  const standard = useMemo((): Choices => {
    const options = { ...descriptor.defaults, ...preset.options };
    const seats = withRival(preset.seats ?? descriptor.seating(options).usual, invitees);
    return { options, seats, turnHours: 72, audience: club ?? "link" };
  }, []);
  const [choices, setChoices] = useState((): Choices => {
    const last = fresh || preset.fixed ? standard : recall(memory, standard);
    const { seats } = invitees.rival || club ? standard : last;
    return { ...last, options: { ...standard.options, ...last.options }, seats, audience: standard.audience };
  });
  const [resets, setResets] = useState(0);
  const [name, setName] = useState("");
  const [problem, setProblem] = useState("");
  const { busy, submit } = useAction(setProblem);
  const { route } = useLocation();
  // Pressing Start again after a lost answer finds the same table.
  const id = useMemo(newRequestId, [choices]);
  const { options, seats, turnHours } = choices;
  const choose = (change: Partial<Choices>) => setChoices({ ...choices, ...change });
  const seating = descriptor.seating(options);
  const count = (kind: SeatRequest["kind"]) => seats.filter((seat) => seat.kind === kind).length;
  const hasDeadline = descriptor.takesTurns(options) && count("open") + count("invited") > 0;
  const isMatch = hasDeadline && count("me") === 1;
  const audience = count("open") > 0 ? choices.audience : "link";
  const isDaily = descriptor.daily?.isAskedFor(options) === true;
  const attempt = useDailyAttempt(descriptor, isDaily);
  const time = deadlines().find(([hours]) => hours === turnHours)?.[1] ?? "";
  const changed = [
    ...(audience === "link" ? [] : [describeAudience(audience, invitees.clubs)]),
    ...useChangedOptions({ descriptor, ui }, options, standard.options),
    ...(hasDeadline && turnHours !== standard.turnHours ? [t`Time for each turn: ${time}`] : []),
  ];

  function describeRanking(): { ranked: boolean; text: string } {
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
    setChoices(standard);
    // The fields are made afresh, since they hold what was typed in them.
    setResets(resets + 1);
  }

  async function start(): Promise<void> {
    await ensurePlayer(name);
    const yours = seats.findIndex(({ kind }) => kind === "me");
    const named = seats.map(
      (seat, i): SeatRequest =>
        seat.kind !== "me"
          ? seat
          : { kind: "me", ...(i > yours && { name: seat.name?.trim() || ui.seatName(i) }) },
    );
    const table = await api("POST /tables", {
      json: { id, game: descriptor.id, options, seats: named, turnHours, ...listingFor(audience) },
    });
    if (isDaily) rememberAttempt(descriptor.id, table.id);
    if (!fresh) remember(memory, { options, turnHours, seats: withNobodyInvited(seats) });
    route(`/t/${table.id}`, true);
  }

  return (
    <form class="new-game card stack" onSubmit={submit(start)}>
      {me.value === null && (
        <div class="field">
          <span aria-hidden="true">{t`What should we call you?`}</span>
          <NameInput value={name} onChange={setName} />
        </div>
      )}
      <Uninvitable {...invitees} />
      {seating.most > 1 && !preset.fixed && (
        <SeatsForm
          seats={seats}
          seating={seating}
          seatName={ui.seatName}
          people={invitees.people}
          isListed={audience !== "link"}
          onChange={(next) => choose({ seats: next })}
        />
      )}
      <details class="fold" hidden={preset.fixed}>
        <summary>
          <span>{t`Options`}</span>
          {changed.length > 0 && <span class="soft changed-options">{changed.join(" · ")}</span>}
        </summary>
        <div class="stack">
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
      <Problem text={problem} />
      <button
        type="submit"
        class="button primary"
        disabled={busy || me.value === undefined || attempt === undefined}
      >
        {attempt ? { begun: t`Carry on`, played: t`See your result` }[attempt] : t`Start`}
      </button>
    </form>
  );
}
