import { type Ball, countOf, isWhite } from "#games/pool/balls.ts";
import type { Match } from "#games/pool/state.ts";
import { plural, t } from "#i18n/macro.ts";
import { hueOf } from "../draw/paints.ts";
import { countLeft, describeCall, explainCall, wasCutShort } from "../text.ts";

function describeRemaining({ variant, balls, colours, fouls }: Match, seat: number): string {
  const suit = colours[seat];
  const inARow = fouls?.[seat];
  if (inARow !== undefined) return plural(inARow, { one: "# foul in a row", other: "# fouls in a row" });
  if (!suit) return t`No colour yet`;
  const left = countOf(balls, suit);
  if (left > 0) return countLeft(suit, left);
  return variant ? t`On the 8` : t`On the black`;
}

const Frames = ({ won }: { won: number }) => (
  <strong>
    <span aria-hidden="true">{won}</span>
    <span class="unseen">{plural(won, { one: "# frame", other: "# frames" })}</span>
  </strong>
);

/** The balls that a seat has to pot. In nine-ball they are shown to whoever is at the table. */
function ballsFor({ variant, balls, colours, turn }: Match, seat: number): Ball[] {
  const inOrder = balls.filter((ball) => !isWhite(ball)).sort((a, b) => (a.number ?? 0) - (b.number ?? 0));
  if (variant === "nine-ball") return seat === turn ? inOrder : [];
  const own = inOrder.filter(({ colour }) => colour === colours[seat]);
  return own.length > 0 || !colours[seat] ? own : [{ colour: "black", x: 0, y: 0 }];
}

/** With a hollow for each that is down. */
function Remaining({ match, seat }: { match: Match; seat: number }) {
  const balls = ballsFor(match, seat);
  const length = match.variant === "nine-ball" ? 9 : 7;
  return (
    <span
      class="pool-remaining"
      role="img"
      aria-label={describeRemaining(match, seat)}
      style={{ "--balls": length }}
    >
      {Array.from({ length }, (_, n) => (
        <i key={n} data-ball={balls[n]?.colour} style={{ "--hue": `rgb(${hueOf(balls[n]?.number ?? 0)})` }} />
      ))}
    </span>
  );
}

export function Scoreboard({ match, names }: { match: Match; names: string[] }) {
  const { bestOf } = match;
  return (
    <div class="pool-scores">
      {[0, 1].map((seat) => (
        <div key={seat} class="pool-player" aria-current={seat === match.turn && !wasCutShort(match)}>
          <bdi class="two-lines">{names[seat]}</bdi>
          {bestOf > 1 && <Frames won={match.frames[seat] ?? 0} />}
          <Remaining match={match} seat={seat} />
        </div>
      ))}
      <p class="pool-referee" data-foul={match.foul !== null}>
        <strong>{describeCall(match)}</strong> <span>{explainCall(match, names)}</span>
        {bestOf > 1 && match.call === "break" && <span> {t`Best of ${bestOf}.`}</span>}
      </p>
    </div>
  );
}
