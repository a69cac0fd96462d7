import { type Ball, countOf, type Suit } from "#games/pool/position.ts";
import type { Match } from "#games/pool/state.ts";
import { plural, t } from "#i18n/macro.ts";
import { describeCall, explainCall, wasCutShort } from "../text.ts";

function describeRemaining(suit: Suit | null | undefined, left: number): string {
  if (!suit) return t`No colour yet`;
  if (left === 0) return t`On the black`;
  return suit === "red"
    ? plural(left, { one: "# red left", other: "# reds left" })
    : plural(left, { one: "# yellow left", other: "# yellows left" });
}

const Frames = ({ won }: { won: number }) => (
  <strong>
    <span aria-hidden="true">{won}</span>
    <span class="unseen">{plural(won, { one: "# frame", other: "# frames" })}</span>
  </strong>
);

/** Seven balls and the black, with a hollow for each that is down. */
function Remaining({ suit, balls }: { suit: Suit | null | undefined; balls: Ball[] }) {
  const left = suit ? countOf(balls, suit) : 0;
  return (
    <span class="pool-remaining" role="img" aria-label={describeRemaining(suit, left)}>
      {[0, 1, 2, 3, 4, 5, 6].map((n) => (
        <i key={n} data-ball={n < left ? suit : suit && n === 0 ? "black" : undefined} />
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
          <Remaining suit={match.colours[seat]} balls={match.balls} />
        </div>
      ))}
      <p class="pool-referee" data-foul={match.foul !== null}>
        <strong>{describeCall(match)}</strong> <span>{explainCall(match, names)}</span>
        {bestOf > 1 && match.call === "break" && <span> {t`Best of ${bestOf}.`}</span>}
      </p>
    </div>
  );
}
