import type { TournamentSummary } from "#api";
import { t } from "#i18n/macro.ts";
import { Section } from "../../ui/section.tsx";
import { TournamentList } from "./lists.tsx";

export default function YourTournaments({ tournaments }: { tournaments: TournamentSummary[] }) {
  return (
    <Section bare title={t`Your tournaments`}>
      <TournamentList tournaments={tournaments} />
    </Section>
  );
}
