import type { ComponentChildren } from "preact";
import type { People, Player } from "#api";
import { ago } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { api } from "../../net/api.ts";
import { useAction } from "../../net/use-action.ts";
import { useLoad } from "../../net/use-load.ts";
import { PlayLink } from "../../player/play-link.tsx";
import { PlayerName } from "../../player/player-name.tsx";
import { Toggle } from "../../ui/controls/fields.tsx";
import { Pending } from "../../ui/states.tsx";
import { BlockButton } from "./block-button.tsx";

/** The rest are on their clubs' pages, and in the new-game form. */
const SHOWN = 5;

interface PersonProps {
  player: Player;
  among: Player[];
  note: string | null;
  children: ComponentChildren;
}

const Person = ({ player, among, note, children }: PersonProps) => (
  <li>
    <div>
      <a href={`/p/${player.id}`}>
        <PlayerName player={player} among={among} />
      </a>
      <p class="soft" dir="auto">
        {note}
      </p>
    </div>
    {children}
  </li>
);

function howKnown({ playedAt, club }: People["people"][number]): string | null {
  if (playedAt === null) return club;
  const when = ago(playedAt);
  return t`Played ${when}`;
}

export function YourPeople() {
  const load = useLoad("", () => api("GET /me/people"));
  const { run } = useAction();
  if (!load.value) return <Pending load={load} />;
  const { people, blocked, anyoneMayInvite } = load.value;
  const everyone = [...people, ...blocked];
  return (
    <>
      <Toggle
        label={t`Anyone may invite me to a game`}
        hint={t`Off, only past opponents and members of your clubs can.`}
        value={anyoneMayInvite}
        onChange={(on) => run(() => api("PATCH /me", { json: { anyoneMayInvite: on } }).finally(load.reload))}
      />
      {everyone.length > 0 && (
        <ul class="lines">
          {people.slice(0, SHOWN).map((player) => (
            <Person key={player.id} player={player} among={everyone} note={howKnown(player)}>
              <PlayLink player={player} class="button" />
            </Person>
          ))}
          {blocked.map((player) => (
            <Person key={player.id} player={player} among={everyone} note={t`Blocked`}>
              <BlockButton blocked player={player} onChanged={load.reload} />
            </Person>
          ))}
        </ul>
      )}
      <a href="/clubs">{t`Your clubs`}</a>
    </>
  );
}
