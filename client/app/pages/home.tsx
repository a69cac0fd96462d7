import "./home.css";
import { Dices, Swords, UsersRound } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { OwnClub } from "#api";
import { say } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { cards } from "../../games/list.ts";
import { isUnreachable, messageOf } from "../../net/api.ts";
import { reloadIfOutdated } from "../../net/updates.ts";
import { useLoad } from "../../net/use-load.ts";
import { useReloadOnReturn } from "../../net/use-reload.ts";
import { loadHome } from "../../player/home.ts";
import { showInbox } from "../../player/inbox.ts";
import { me } from "../../player/me.ts";
import { Page } from "../../player/page.tsx";
import type { GameCard } from "../../table/game.ts";
import { deferred } from "../../ui/deferred.tsx";
import { hasLobby } from "../../ui/site.ts";
import { PlayOffline } from "../../ui/states.tsx";
import { recall } from "../../ui/storage.ts";

const QUIET = { quiet: true };
const Today = deferred(() => import("../../features/today/today.tsx"), QUIET);
const KeptGames = deferred(() => import("../../features/offline/kept-games.tsx"), QUIET);
// A first visit has no tables, and a later one has this code from the service worker.
const YourTables = deferred(() => import("../../features/inbox/your-tables.tsx"), QUIET);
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
  const {
    id,
    presets: [main],
  } = descriptor;
  const game = say(descriptor.title);
  return (
    <li class="game-card card">
      <div class="game-picture" aria-hidden="true">
        <Picture />
      </div>
      <div class="game-heading">
        <h2>{game}</h2>
        <p class="soft">{say(blurb)}</p>
      </div>
      <div class="game-buttons">
        <a class="button primary" href={`/new/${id}`}>
          {main && say(main.label)}
          <span class="unseen">: {game}</span>
        </a>
        <a class="button" href={`/games/${id}`}>
          {t`More ways`}
          <span class="unseen">: {game}</span>
        </a>
      </div>
    </li>
  );
}

export function Home() {
  const load = useLoad("", loadHome);
  useReloadOnReturn(load);
  useEffect(Today.preload, []);
  useEffect(showInbox, []);
  useEffect(reloadIfOutdated, []);
  const { today, clubs = [], tournaments = [], lobby = [], leaders = [] } = load.value ?? {};
  const isOffline = isUnreachable(load.error);
  const hasKeptGames = recall("played-offline", false);
  return (
    <Page wide>
      <div class={me.value ? "unseen" : "welcome"}>
        <h1>{t`Pull up a chair`}</h1>
        <p>{t`Pick a game and send a friend the link. No sign-up, and nothing to install.`}</p>
      </div>
      {isOffline && (
        <div class="home-offline card">
          <p role="status">{messageOf(load.error)}</p>
          <PlayOffline />
        </div>
      )}
      {me.value && <YourTables key={me.value.id} challenges={today?.challenges} />}
      {!load.error && <div class="home-today">{today && <Today {...today} onOutdated={load.reload} />}</div>}
      {!isOffline && <People clubs={clubs} />}
      {tournaments.length > 0 && <YourTournaments tournaments={tournaments} />}
      {hasKeptGames && <KeptGames quiet />}
      {lobby.length > 0 && <Lobby tables={lobby} />}
      <ul class="game-cards">
        {cards.map((card) => (
          <Game key={card.descriptor.id} {...card} />
        ))}
      </ul>
      {leaders.length > 0 && <TodaysBest leaders={leaders} />}
      {!isOffline && (
        <p class="home-foot">
          <PlayOffline />
        </p>
      )}
    </Page>
  );
}
