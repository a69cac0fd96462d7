// The organiser's powers, other than starting.
import { useState } from "preact/hooks";
import type { TournamentView } from "#api";
import { isolate, span } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { DAY, HOUR, MINUTE } from "#lib/time.ts";
import { api } from "../../net/api.ts";
import { serverNow } from "../../net/clock.ts";
import { useAction } from "../../net/use-action.ts";
import { ConfirmButton } from "../../ui/controls/confirm.tsx";
import { Select } from "../../ui/controls/fields.tsx";
import { nameIn, when } from "./text.ts";
import type { TournamentProps } from "./use-tournament.ts";

const EXTENSIONS = [15 * MINUTE, HOUR, 6 * HOUR, DAY, 3 * DAY, 7 * DAY];

interface Choice {
  /** It stays the same while the tournament changes, so that a choice never comes to mean another. */
  key: string;
  label: string;
  question: string;
  warning: string;
  send(): Promise<TournamentView>;
}

/** A menu with nothing chosen, and a button that asks before it acts. */
function Power({
  label,
  verb,
  choices,
  take,
}: { label: string; verb: string; choices: Choice[] } & Pick<TournamentProps, "take">) {
  const [key, setKey] = useState("");
  const { busy, run } = useAction();
  const chosen = choices.find((choice) => choice.key === key);
  async function act(): Promise<void> {
    if (chosen) take(await chosen.send());
    setKey("");
  }
  if (choices.length === 0) return null;
  return (
    <div class="inline-form">
      <Select
        label={label}
        value={chosen ? key : ""}
        choices={[["", t`Choose`], ...choices.map((one) => [one.key, one.label] as const)]}
        onChange={setKey}
      />
      <ConfirmButton
        key={chosen?.key}
        label={verb}
        question={chosen?.question ?? ""}
        warning={chosen?.warning ?? ""}
        disabled={busy || !chosen}
        onConfirm={() => run(act)}
      />
    </div>
  );
}

function extensions({ id, round, rounds }: TournamentView): Choice[] {
  const present = rounds[round ?? -1];
  if (round === null || !present) return [];
  return EXTENSIONS.map((ms) => {
    const [time, endsAt] = [span(ms), Math.round(Math.max(present.endsAt, serverNow())) + ms];
    const end = when(endsAt);
    return {
      key: `${round} ${ms}`,
      label: time,
      question: t`Add ${time}?`,
      warning: t`The round will end on ${end}. It cannot be shortened again.`,
      send: () => api("POST /tournaments/:id/extend", { param: { id }, json: { round, endsAt } }),
    };
  });
}

function settlements(cup: TournamentView): Choice[] {
  if (cup.format === "series") return [];
  return cup.rounds.flatMap(({ matches }, round) =>
    matches
      .filter(({ tableId, decided }) => tableId && !decided)
      .flatMap(({ slot, players }) =>
        players.map((winner, i) => {
          const [name, loser] = [isolate(nameIn(cup, winner)), isolate(nameIn(cup, players[1 - i]))];
          return {
            key: `${round} ${winner}`,
            label: t`${name} beats ${loser}`,
            question: t`Give the match to ${name}?`,
            warning: t`Their game ends now, and is not rated. Everyone will see that you settled it.`,
            send: () =>
              api("POST /tournaments/:id/settle", { param: { id: cup.id }, json: { round, slot, winner } }),
          };
        }),
      ),
  );
}

const removals = (cup: TournamentView): Choice[] =>
  cup.players
    .filter(({ out }) => !out)
    .map(({ id: playerId }) => {
      const name = isolate(nameIn(cup, playerId));
      return {
        key: playerId,
        label: name,
        question: t`Remove ${name}?`,
        warning: t`They forfeit whatever they have left to play, and cannot enter again.`,
        send: () => api("DELETE /tournaments/:id/players/:playerId", { param: { id: cup.id, playerId } }),
      };
    });

export default function Organiser({ cup, take }: TournamentProps) {
  const { busy, run } = useAction();
  return (
    <div class="stack tournament-powers">
      <Power label={t`More time for this round`} verb={t`Extend`} choices={extensions(cup)} take={take} />
      <Power label={t`Settle a match`} verb={t`Settle`} choices={settlements(cup)} take={take} />
      <Power label={t`Remove a player`} verb={t`Remove`} choices={removals(cup)} take={take} />
      <ConfirmButton
        class="button danger"
        label={t`Cancel the tournament`}
        question={t`Cancel the tournament?`}
        warning={t`Nobody will win. Games that have begun can still be played out.`}
        disabled={busy}
        onConfirm={() =>
          run(async () =>
            take(await api("POST /tournaments/:id/cancel", { param: { id: cup.id }, json: {} })),
          )
        }
      />
    </div>
  );
}
