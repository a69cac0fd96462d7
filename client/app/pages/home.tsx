import "./home.css";
import { CircleHelp, Dices, Swords, UsersRound } from "lucide-preact";
import { useState } from "preact/hooks";
import type { OwnClub } from "#api";
import { say } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { YourTables } from "../../features/inbox/your-tables.tsx";
import { cards } from "../../games/list.ts";
import { useLoad } from "../../net/use-load.ts";
import { useReloadOnReturn } from "../../net/use-reload.ts";
import { loadHome } from "../../player/home.ts";
import { me } from "../../player/me.ts";
import { Page } from "../../player/page.tsx";
import type { GameCard } from "../../table/game.ts";
import { deferred } from "../../ui/deferred.tsx";
import { hasLobby } from "../../ui/site.ts";

const QUIET = { quiet: true };
const Lobby = deferred(() => import("../../features/lobby/lobby.tsx"), QUIET);
const PlayAnyone = deferred(() => import("../../features/lobby/play-anyone.tsx"), QUIET);
const YourTournaments = deferred(() => import("../../features/tournaments/your-tournaments.tsx"), QUIET);
const TodaysBest = deferred(() => import("../../features/leaderboards/todays-best.tsx"), QUIET);

/** The ways to find someone to play. */
function People({ clubs }: { clubs: OwnClub[] }) {
  const [matching, setMatching] = useState(false);
  return (
    <nav class="home-people row" aria-label={t`People to play`}>
      {clubs.map(({ id, name }) => (
        <a key={id} class="button" href={`/clubs/${id}`}>
          <UsersRound /> <bdi class="clipped">{name}</bdi>
        </a>
      ))}
      {clubs.length === 0 && (
        <a class="button" href="/clubs">
          <UsersRound /> {t`Start a club`}
        </a>
      )}
      <a class="button" href="/tournaments/new">
        <Swords /> {t`Tournament`}
      </a>
      {hasLobby.value && (
        <button type="button" class="button" onClick={() => setMatching(true)}>
          <Dices /> {t`Play anyone`}
        </button>
      )}
      {matching && <PlayAnyone onClose={() => setMatching(false)} />}
    </nav>
  );
}

function Game({ descriptor, blurb, Picture }: GameCard) {
  const { id, presets } = descriptor;
  const game = say(descriptor.title);
  return (
    <li class="game-card card">
      <div class="game-picture" aria-hidden="true">
        <Picture />
      </div>
      <div class="game-heading">
        <h2>{game}</h2>
        <p class="soft">{say(blurb)}</p>
        <a class="button quiet icon" href={`/how/${id}`} aria-label={t`How to play ${game}`}>
          <CircleHelp />
        </a>
      </div>
      <div class="game-presets">
        {presets.map((preset, i) => (
          <a
            key={preset.id}
            class={i === 0 ? "button primary" : "button"}
            href={preset.page ? `/play/${id}/${preset.page}` : `/new/${id}?way=${preset.id}`}
          >
            {say(preset.label)}
            <span class="unseen">: {game}</span>
          </a>
        ))}
      </div>
    </li>
  );
}

export function Home() {
  const load = useLoad("", loadHome);
  useReloadOnReturn(load);
  const { clubs = [], tournaments = [], lobby = [], leaders = [] } = load.value ?? {};
  return (
    <Page wide>
      <div class={me.value ? "unseen" : "welcome"}>
        <h1>{t`Pull up a chair`}</h1>
        <p>{t`Pick a game and send a friend the link. No sign-up, and nothing to install.`}</p>
      </div>
      {me.value && <YourTables key={me.value.id} />}
      {tournaments.length > 0 && <YourTournaments tournaments={tournaments} />}
      <People clubs={clubs} />
      {lobby.length > 0 && <Lobby tables={lobby} />}
      <ul class="game-cards">
        {cards.map((card) => (
          <Game key={card.descriptor.id} {...card} />
        ))}
      </ul>
      {leaders.length > 0 && <TodaysBest leaders={leaders} />}
    </Page>
  );
}
