import { t } from "#i18n/macro.ts";
import { colourName } from "../text.ts";
import "./scene.css";
import type { ComponentChildren } from "preact";
import { COLOURS, SIDE } from "#games/spheres/board.ts";
import type { View } from "#games/spheres/state.ts";
import { ordinal } from "#i18n/format.ts";
import type { Played } from "../played.ts";
import { Ring } from "./ring.tsx";
import { Sphere } from "./sphere.tsx";
import { Tray } from "./tray.tsx";

interface Props {
  view: View;
  /** By seat. */
  names: string[];
  you: number[];
  /** By seat, whether the computer is playing for the person named. */
  standIns: boolean[];
  places: (number | null)[] | undefined;
  /** The move that led to this view, if it is to be shown off. */
  played: Played | null;
  note: string;
  children?: ComponentChildren;
}

function Points({ played: { square, points } }: { played: Played }) {
  const along = (n: number) => `${((n + 0.5) * 100) / SIDE}%`;
  return (
    <span
      class="points-won"
      aria-hidden="true"
      style={{ left: along(square % SIDE), top: along(Math.floor(square / SIDE)) }}
    >
      +{points}
    </span>
  );
}

/** Scores, tray and ring, laid out to fill the stage. The live table and the replay both show this. */
export function Scene({ view, names, you, standIns, places, played, note, children }: Props) {
  return (
    <div class="spheres">
      <ol class="spheres-scores" aria-label={t`Scores`}>
        {COLOURS.map((colour, seat) => {
          const place = places?.[seat];
          const turns = view.turnsLeft[seat] ?? 0;
          const progress = standIns[seat] ? t`Computer` : t`${turns} left`;
          return (
            <li
              key={colour}
              aria-current={seat === view.turn}
              data-colour={seat}
              data-won={place === 1}
              data-own={you.includes(seat)}
            >
              <Sphere colour={seat} />
              <span class="unseen">{colourName(seat)}: </span>
              <bdi class="two-lines">{names[seat]}</bdi>
              <strong>{view.scores[seat]}</strong>
              <small>{places ? place && ordinal(place) : progress}</small>
            </li>
          );
        })}
      </ol>
      <Tray board={view.board} last={view.last} lines={played?.lines ?? []}>
        {children}
        {played && played.points > 0 && <Points key={view.turnsLeft.join()} played={played} />}
      </Tray>
      <div class="spheres-key">
        <Ring rotation={view.rotation} />
        <p class="soft">{note}</p>
      </div>
    </div>
  );
}
