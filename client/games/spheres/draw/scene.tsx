import "./scene.css";
import type { ComponentChildren } from "preact";
import { COLOURS } from "#games/spheres/board.ts";
import type { Progress } from "#games/spheres/state.ts";
import { listNames, ordinal } from "#i18n/format.ts";
import { plural, t } from "#i18n/macro.ts";
import type { Played } from "../played.ts";
import { colourName } from "../text.ts";
import { PointsWon, RecentMoves } from "./marks.tsx";
import { Ring } from "./ring.tsx";
import { Sphere } from "./sphere.tsx";
import { Tray } from "./tray.tsx";

interface ScoresProps {
  view: Progress;
  /** By seat. */
  names: string[];
  you: number[];
  /** By seat, whether the computer is playing for the person named. */
  standIns: boolean[];
  places: (number | null)[] | undefined;
}

interface Props extends ScoresProps {
  /** The move that led to this view, if it is to be shown off. */
  played: Played | null;
  /** How many of the latest moves are marked. */
  marked: number;
  /** A sentence or two. */
  notes: string[];
  /** Beside the notes, and beneath them. */
  toggle?: ComponentChildren;
  tools?: ComponentChildren;
  children?: ComponentChildren;
}

function Scores({ view, names, you, standIns, places }: ScoresProps) {
  const { colour: next, turn } = view;
  const isLater = (colour: number) =>
    next !== undefined && turn !== null && (colour - next + COLOURS.length) % COLOURS.length >= 2;
  return (
    <ol class="spheres-scores" aria-label={t`Scores`}>
      {names.map((name, seat) => {
        const colours = next === undefined ? [seat] : [seat, seat + 2];
        const place = names.length > 1 ? places?.[seat] : undefined;
        const turns = view.turnsLeft[seat] ?? 0;
        const progress = standIns[seat] ? t`Computer` : plural(turns, { other: "# left" });
        return (
          <li
            key={seat}
            aria-current={seat === turn}
            data-colour={colours.find((colour) => !isLater(colour))}
            data-won={place === 1}
            data-own={you.includes(seat)}
          >
            <span class="spheres-colours">
              {colours.map((colour) => (
                <Sphere key={colour} colour={colour} class={isLater(colour) ? "later" : ""} />
              ))}
            </span>
            <span class="unseen">{listNames(colours.map(colourName))}: </span>
            <bdi class="two-lines">{name}</bdi>
            <strong>{view.scores[seat]}</strong>
            <small>{places ? place && ordinal(place) : progress}</small>
          </li>
        );
      })}
    </ol>
  );
}

/** Scores, tray and ring, laid out to fill the stage. The live table and the replay both show this. */
export function Scene({ played, marked, notes, toggle, tools, children, ...scores }: Props) {
  const { view } = scores;
  return (
    <div class="spheres">
      <Scores {...scores} />
      <Tray labelled board={view.board} last={view.last} lines={played?.lines ?? []}>
        <RecentMoves progress={view} count={marked} />
        {children}
        {played && played.points > 0 && <PointsWon key={view.turnsLeft.join()} {...played} />}
      </Tray>
      <div class="spheres-key">
        <Ring rotation={view.rotation} />
        <div class="spheres-notes">
          {notes.map((note) => (
            <p key={note} class="soft">
              {note}
            </p>
          ))}
        </div>
        {toggle}
        {tools && <div class="spheres-tools">{tools}</div>}
      </div>
    </div>
  );
}
