// What the new-game form holds, starting from the preset and from what the player chose last time.

import { useMemo, useState } from "preact/hooks";
import type { Descriptor, Preset } from "#games/contract/descriptor.ts";
import { optionsFor } from "#games/contract/presets.ts";
import type { SeatRequest } from "#games/contract/seats.ts";
import type { Audience } from "../../player/audience.tsx";
import { withBotsAt } from "../../table/characters.ts";
import { ownLanguage } from "../../table/language.tsx";
import { recall, remember } from "../../ui/storage.ts";
import type { Invitees } from "./invitees.ts";

export interface Choices {
  options: object;
  seats: SeatRequest[];
  turnHours: number;
  audience: Audience;
}

export interface Asked {
  descriptor: Descriptor<object>;
  preset: Omit<Preset, "label">;
  /** Ignores what the player chose last time, so that the table counts for its leaderboard. */
  fresh: boolean;
  invitees: Invitees;
  /** The id of a club to offer the open seats to. */
  club?: string | undefined;
  /** The highest level of bot that the player has beaten, or 0. */
  beaten: number;
  /** The game is to be played on this device, with no table. */
  offline: boolean;
}

/** Gives the first open seat to the rival, if they can be invited. */
function withRival(seats: SeatRequest[], { rival }: Invitees): SeatRequest[] {
  const seat = seats.findIndex(({ kind }) => kind === "open");
  return rival?.invitable && seat >= 0 ? seats.with(seat, { kind: "invited", playerId: rival.id }) : seats;
}

/** Whom a player invited last time says nothing of whom they want next. */
const withNobodyInvited = (seats: SeatRequest[]): SeatRequest[] =>
  seats.map((seat) => (seat.kind === "invited" ? { kind: "open" } : seat));

export function useChoices({ descriptor, preset, fresh, invitees, club, beaten, offline }: Asked) {
  const memory = `${offline ? "new-offline" : "new"}:${descriptor.id}:${preset.id}`;
  const standard = useMemo((): Choices => {
    const options = { ...descriptor.defaults, ...optionsFor(descriptor, ownLanguage()), ...preset.options };
    const { usual, botLevels } = descriptor.seating(options);
    const seats = withRival(preset.seats ?? usual, invitees);
    const rung = Math.min(beaten + 1, botLevels);
    return {
      options,
      seats: preset.ladder ? withBotsAt(rung, seats) : seats,
      turnHours: 72,
      audience: club ?? "link",
    };
  }, []);
  const [choices, setChoices] = useState((): Choices => {
    const last = fresh || preset.fixed ? standard : recall(memory, standard);
    const options = { ...standard.options, ...last.options };
    const { least, most } = descriptor.seating(options);
    const fits = last.seats.length >= least && last.seats.length <= most;
    const seats = invitees.rival || club || !fits ? standard.seats : last.seats;
    const rung = standard.seats.find((seat) => seat.kind === "bot")?.level ?? 1;
    // Offline games move nobody up the ladder, so there the last opponent is offered again.
    const onLadder = preset.ladder && !offline;
    return {
      ...last,
      options,
      seats: onLadder ? withBotsAt(rung, seats) : seats,
      audience: standard.audience,
    };
  });
  return {
    standard,
    choices,
    choose: (change: Partial<Choices>) => setChoices({ ...choices, ...change }),
    /** For next time. */
    keep(): void {
      const { turnHours, seats } = choices;
      // The reader's own language was no choice, and must follow them if they change it.
      const options = Object.fromEntries(
        Object.entries(choices.options).filter(
          ([name, value]) => name !== "language" || value !== ownLanguage(),
        ),
      );
      if (!fresh) remember(memory, { options, turnHours, seats: withNobodyInvited(seats) });
    },
  };
}
