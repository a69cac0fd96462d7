import type { Player } from "#api";

/** Four characters of the id, to tell apart players with the same name. */
export const tagOf = (player: Player): string => `#${player.id.slice(0, 4)}`;

const isShared = (player: Player, among: Player[]): boolean =>
  among.some(({ id, name }) => id !== player.id && name.toLowerCase() === player.name.toLowerCase());

/** A name, with its tag if someone else in the list goes by it too. */
export const distinctName = (player: Player, among: Player[]): string =>
  isShared(player, among) ? `${player.name} ${tagOf(player)}` : player.name;

export const PlayerName = ({ player, among }: { player: Player; among: Player[] }) => (
  <span class="clipped">
    <bdi>{player.name}</bdi>
    {isShared(player, among) && <small> {tagOf(player)}</small>}
  </span>
);
