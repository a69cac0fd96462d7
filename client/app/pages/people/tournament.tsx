import "../../../features/tournaments/tournament.css";
import { useRoute } from "preact-iso/router";
import type { TournamentView } from "#api";
import { plural, t } from "#i18n/macro.ts";
import { About, Rulings } from "../../../features/tournaments/about.tsx";
import { Bracket } from "../../../features/tournaments/bracket.tsx";
import { Entrants, Entry } from "../../../features/tournaments/entry.tsx";
import { Outcome } from "../../../features/tournaments/outcome.tsx";
import { Standings } from "../../../features/tournaments/standings.tsx";
import { kindUnlessNamed, roundName, timeLeft } from "../../../features/tournaments/text.ts";
import { type TournamentProps, useTournament } from "../../../features/tournaments/use-tournament.ts";
import { YourMatch } from "../../../features/tournaments/your-match.tsx";
import { me } from "../../../player/me.ts";
import { Page } from "../../../player/page.tsx";
import { QrButton } from "../../../ui/controls/qr-button.tsx";
import { deferred } from "../../../ui/deferred.tsx";
import { Sheet } from "../../../ui/sheet.tsx";
import { Pending } from "../../../ui/states.tsx";

const LinkCard = deferred(() => import("../../../ui/link-card.tsx"));
const Organiser = deferred(() => import("../../../features/tournaments/organiser.tsx"));

function Heading({ cup, isLinked }: { cup: TournamentView; isLinked: boolean }) {
  const present = cup.rounds[cup.round ?? -1];
  const count = cup.players.length;
  const facts = [
    ...kindUnlessNamed(cup),
    plural(count, { one: "# player", other: "# players" }),
    ...(present ? [roundName(cup, cup.round ?? 0), timeLeft(present.endsAt)] : []),
  ];
  return (
    <div class="tournament-heading row">
      <div>
        <h1>
          <bdi>{cup.name}</bdi>
        </h1>
        <p class="soft">
          {facts.join(" · ")}{" "}
          <span role="status">{!isLinked && <span class="tag">{t`Reconnecting`}</span>}</span>
        </p>
      </div>
      <QrButton
        sheet={(onClose) => (
          <Sheet title={t`The tournament’s link`} onClose={onClose}>
            <LinkCard url={cup.url} />
            <p class="soft">
              {cup.status !== "open"
                ? t`Whoever opens the link can watch.`
                : cup.membersOnly
                  ? t`Whoever opens the link can watch, and the club’s members can enter.`
                  : t`Whoever opens the link can enter. They need only type a name.`}
            </p>
          </Sheet>
        )}
      />
    </div>
  );
}

function Tournament({ isLinked, ...props }: TournamentProps & { isLinked: boolean }) {
  const { cup } = props;
  const Results = cup.format === "knockout" ? Bracket : Standings;
  return (
    <Page wide title={cup.name}>
      <Heading cup={cup} isLinked={isLinked} />
      {cup.status === "open" && (
        <div class="tournament-columns">
          <div class="stack">
            <Entry {...props} />
            <Entrants {...props} />
          </div>
          <div class="card tournament-link">
            <LinkCard url={cup.url} />
          </div>
        </div>
      )}
      {cup.status === "playing" && <YourMatch cup={cup} />}
      {cup.status === "finished" && <Outcome cup={cup} />}
      {cup.rounds.length > 0 && <Results cup={cup} />}
      <div class="tournament-columns">
        <About {...props} />
        <Rulings cup={cup} />
        {cup.status !== "finished" && me.value && cup.organiser?.id === me.value.id && (
          <details class="fold card">
            <summary>{t`Organise`}</summary>
            <Organiser {...props} />
          </details>
        )}
      </div>
    </Page>
  );
}

function OneTournament({ id }: { id: string }) {
  const { load, cup, ...rest } = useTournament(id);
  if (cup) return <Tournament cup={cup} {...rest} />;
  return (
    <Page title={t`Tournament`}>
      <h1>{t`Tournament`}</h1>
      <Pending load={load} />
    </Page>
  );
}

export default function TournamentPage() {
  const { id = "" } = useRoute().params;
  return <OneTournament key={id} id={id} />;
}
