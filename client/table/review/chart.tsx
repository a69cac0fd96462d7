import { formatNumber } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import type { Judged } from "./moments.ts";

export interface Contender {
  name: string;
  /** Of their line, as CSS. */
  colour: string;
}

/** By seat, so that colour is not all that tells the lines apart. */
const DASHES = ["none", "6 3", "1 4", "8 3 1 3"];

const strokeOf = ({ colour }: Contender, seat: number) => ({ stroke: colour, strokeDasharray: DASHES[seat] });

/** Names the lines, and gives each one's value. */
export function Legend({ players, chances }: { players: Contender[]; chances: number[] | undefined }) {
  return (
    <ul class="review-legend" aria-label={t`Chances of winning`}>
      {players.map((player, seat) => (
        <li key={seat}>
          <svg viewBox="0 0 16 4" aria-hidden="true">
            <path d="M1 2H15" style={strokeOf(player, seat)} />
          </svg>
          <bdi class="clipped">{player.name}</bdi>{" "}
          {chances && <b>{formatNumber(chances[seat] ?? 0, { style: "percent" })}</b>}
        </li>
      ))}
    </ul>
  );
}

interface Props {
  count: number;
  judged: Judged[];
  players: Contender[];
  moments: number[];
  at: number;
  label: string;
  onSeek(at: number): void;
}

/** Each player's chances through the game. It is also the slider that chooses a move. */
export function Chart({ count, judged, players, moments, at, label, onSeek }: Props) {
  const x = (move: number) => (100 * move) / Math.max(1, count - 1);
  const lineOf = (seat: number) =>
    judged.flatMap(({ chances }, move) => (chances ? `${x(move)},${100 * (1 - (chances[seat] ?? 0))}` : []));
  return (
    <div class="review-chart">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="half" d="M0 50H100" />
        {moments.map((move) => (
          <path key={move} class="moment" d={`M${x(move)} 0V100`} />
        ))}
        {players.map((player, seat) => (
          <polyline key={seat} points={lineOf(seat).join(" ")} style={strokeOf(player, seat)} />
        ))}
        <path class="now" d={`M${x(at)} -8V108`} />
      </svg>
      <input
        type="range"
        aria-label={label}
        min={1}
        max={count}
        value={at + 1}
        onInput={(event) => onSeek(event.currentTarget.valueAsNumber - 1)}
      />
    </div>
  );
}
