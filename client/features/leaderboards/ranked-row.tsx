import "./leaderboard.css";
import type { ComponentChildren } from "preact";
import type { Player } from "#api";
import { me } from "../../player/me.ts";
import { PlayerName } from "../../player/player-name.tsx";

interface Props {
  rank: number;
  /** Whether a top place is shown as a medal. */
  earned: boolean;
  player: Player;
  /** Everyone in the list. */
  among: Player[];
  value: ComponentChildren;
  /** Small, under the value. */
  detail?: string | false | undefined;
  /** Its buttons. */
  children?: ComponentChildren;
}

/** An item of a `.leaderboard-entries`. */
export const RankedRow = ({ rank, earned, player, among, value, detail, children }: Props) => (
  <li data-own={player.id === me.value?.id}>
    <span class="rank" data-rank={earned ? rank : undefined}>
      {rank}
    </span>
    <a class="leaderboard-player" href={`/p/${player.id}`}>
      <PlayerName player={player} among={among} />
    </a>
    <span class="leaderboard-value">
      <strong>{value}</strong> {detail && <small>{detail}</small>}
    </span>
    <span class="leaderboard-actions">{children}</span>
  </li>
);
