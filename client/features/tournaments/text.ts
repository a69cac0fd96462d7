// Words that several of a tournament's screens share.
import type { Player, TournamentSummary, TournamentView } from "#api";
import type { Format } from "#games/contract/formats.ts";
import { formatDate, span } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { gameTitle } from "../../games/list.ts";
import { serverNow } from "../../net/clock.ts";
import { distinctName } from "../../player/player-name.tsx";

type Progress = Pick<TournamentSummary, "game" | "format" | "roundCount">;

export function describeKind({ game: id, format }: Pick<Progress, "game" | "format">): string {
  const game = gameTitle(id);
  return { knockout: t`${game} knockout`, league: t`${game} league`, series: t`${game} series` }[format];
}

/** A tournament is named after its kind unless its organiser says otherwise, and that need not be said twice. */
export const kindUnlessNamed = (cup: Pick<TournamentSummary, "game" | "format" | "name">): string[] =>
  [describeKind(cup)].filter((kind) => kind !== cup.name);

export const describeFormat = (format: Format): string =>
  ({
    knockout: t`Lose and you are out. The highest rated have any byes.`,
    league: t`Everyone plays everyone, for 3 points a win and 1 a draw.`,
    series: t`Each round, everyone has one attempt at the same deal, and earns points by place.`,
  })[format];

/** What happens to a game that is not finished in time. */
export const describeTimeRule = (format: Format): string =>
  format === "series"
    ? t`An attempt that is not made in time earns nothing.`
    : t`An unfinished match goes to whoever kept the other waiting for less time.`;

export function roundName({ format, roundCount }: Progress, round: number): string {
  const number = round + 1;
  const fromEnd = format === "knockout" ? (roundCount ?? 0) - number : -1;
  return [t`Final`, t`Semi-finals`, t`Quarter-finals`][fromEnd] ?? t`Round ${number}`;
}

export const when = (at: number): string =>
  formatDate(at, { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

export function timeLeft(endsAt: number): string {
  const time = span(endsAt - serverNow());
  return endsAt > serverNow() ? t`${time} left` : t`time is up`;
}

/** The server names someone who has deleted themselves in English. */
export const shownAs = (player: Player): Player =>
  player.id.startsWith("former-") ? { ...player, name: t`Former player` } : player;

export const findPlayer = ({ players }: TournamentView, id: string | undefined): Player =>
  shownAs(players.find((player) => player.id === id) ?? { id: "", name: "" });

export const nameIn = (cup: TournamentView, id: string | undefined): string =>
  distinctName(findPlayer(cup, id), cup.players);
