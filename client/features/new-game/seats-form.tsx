import { Plus, X } from "lucide-preact";
import type { Player } from "#api";
import type { Seating, SeatRequest } from "#games/contract/seats.ts";
import { plural, t } from "#i18n/macro.ts";
import { NameInput } from "../../player/name-input.tsx";
import { distinctName } from "../../player/player-name.tsx";
import { Select } from "../../ui/controls/fields.tsx";

interface Props {
  seats: SeatRequest[];
  seating: Seating;
  seatName(seat: number): string;
  /** Those who can be invited. */
  people: Player[];
  /** What an open seat is called, or null if there can be none. */
  openLabel: string | null;
  onChange(seats: SeatRequest[]): void;
}

/** A seat as a menu's value: its kind, a bot's level, or whom to invite. */
type Choice = "me" | "open" | number | Player;

function toChoice(seat: SeatRequest, people: Player[]): Choice {
  if (seat.kind === "invited") return people.find(({ id }) => id === seat.playerId) ?? "open";
  return seat.kind === "bot" ? seat.level : seat.kind;
}

function toSeat(choice: Choice): SeatRequest {
  if (typeof choice === "object") return { kind: "invited", playerId: choice.id };
  return typeof choice === "number" ? { kind: "bot", level: choice } : { kind: choice };
}

const computerLabel = (level: number) => t`Computer, level ${level}`;
const removalLabel = (seat: string) => t`Remove ${seat}`;
const nameLabel = (seat: string) => t`Name for ${seat}`;

export function SeatsForm({ seats, seating, seatName, people, openLabel, onChange }: Props) {
  const yours = seats.findIndex(({ kind }) => kind === "me");
  const levels = Array.from({ length: seating.botLevels }, (_, i) => [i + 1, computerLabel(i + 1)] as const);
  // Where the number of seats is free, a run of open ones at the end is shown as one line, but for one to invite to.
  const elastic = seating.least < seating.most;
  const filled = seats.findLastIndex(({ kind }) => kind !== "open") + 1;
  const listed = elastic ? Math.min(seats.length, filled + Math.sign(people.length)) : seats.length;
  const spare = seats.length - listed;
  const added: SeatRequest = { kind: "me" };
  const invitableTo = (seat: number) =>
    people
      .filter((person) => seats.every((other, i) => i === seat || toChoice(other, people) !== person))
      .map((person) => [person, distinctName(person, people)] as const);

  return (
    <fieldset class="seats-form">
      <legend class="unseen">{t`Who is playing`}</legend>
      {seats.slice(0, listed).map((seat, i) => (
        <div key={i} class="seat-choice">
          <Select<Choice>
            label={seatName(i)}
            value={toChoice(seat, people)}
            choices={[
              ["me", yours < 0 || i <= yours ? t`You` : t`On this device`],
              ...(openLabel ? [["open", openLabel] as const] : []),
              ...invitableTo(i),
              ...levels,
            ]}
            onChange={(choice) => onChange(seats.with(i, toSeat(choice)))}
          />
          {elastic && i !== yours && seats.length > seating.least && (
            <button
              type="button"
              class="button quiet icon"
              aria-label={removalLabel(seatName(i))}
              onClick={() => onChange(seats.toSpliced(i, 1))}
            >
              <X />
            </button>
          )}
          {seat.kind === "me" && i !== yours && (
            <NameInput
              optional
              label={nameLabel(seatName(i))}
              value={seat.name ?? ""}
              onChange={(name) => onChange(seats.with(i, { kind: "me", name }))}
            />
          )}
        </div>
      ))}
      {spare > 0 && (
        <p class="soft">
          {plural(spare, {
            one: "One more friend can join by link.",
            other: "Up to # friends can join by link.",
          })}
        </p>
      )}
      {elastic && listed < seating.most && (
        <button
          type="button"
          class="button"
          onClick={() => onChange(seats.toSpliced(listed, 0, added).slice(0, seating.most))}
        >
          <Plus /> {t`Add a seat`}
        </button>
      )}
    </fieldset>
  );
}
