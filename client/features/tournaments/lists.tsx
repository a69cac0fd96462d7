// Tournaments as other pages show them.
import { Plus } from "lucide-preact";
import type { TournamentSummary } from "#api";
import { ago, isolate } from "#i18n/format.ts";
import { plural, t } from "#i18n/macro.ts";
import { Section } from "../../ui/section.tsx";
import { TableRow } from "../inbox/table-row.tsx";
import { kindUnlessNamed, roundName, shownAs, when } from "./text.ts";

interface Props {
  tournaments: TournamentSummary[];
}

function describeProgress(cup: TournamentSummary): string {
  const { round, finishedAt, winner, startsAt, players } = cup;
  const [name, time] = [isolate(winner ? shownAs(winner).name : ""), when(startsAt ?? 0)];
  if (round !== null) return roundName(cup, round);
  if (finishedAt !== null)
    return `${winner ? t`${name} won` : cup.cancelled ? t`Cancelled` : t`Finished`} · ${ago(finishedAt)}`;
  return `${plural(players, { one: "# has entered", other: "# have entered" })} · ${startsAt ? t`starts ${time}` : t`open for entries`}`;
}

export const TournamentList = ({ tournaments }: Props) => (
  <ul class="table-list">
    {tournaments.map((cup) => (
      <TableRow key={cup.id} href={`/tournaments/${cup.id}`} game={cup.game} heading={isolate(cup.name)}>
        {[...kindUnlessNamed(cup), describeProgress(cup)].join(" · ")}
      </TableRow>
    ))}
  </ul>
);

export const ClubTournaments = ({ clubId, tournaments }: Props & { clubId: string }) => (
  <Section bare title={t`Tournaments`}>
    {tournaments.length > 0 && <TournamentList tournaments={tournaments} />}
    <a class="button" href={`/tournaments/new?club=${clubId}`}>
      <Plus /> {t`Run a tournament`}
    </a>
  </Section>
);

export const TournamentWins = (props: Props) =>
  props.tournaments.length > 0 && (
    <Section bare title={t`Tournaments won`}>
      <TournamentList {...props} />
    </Section>
  );
