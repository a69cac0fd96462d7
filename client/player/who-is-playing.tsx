import { Check, UserRound } from "lucide-preact";
import { useState } from "preact/hooks";
import { Trans, t } from "#i18n/macro.ts";
import { api } from "../net/api.ts";
import { useAction } from "../net/use-action.ts";
import { useLoad } from "../net/use-load.ts";
import { Pending } from "../ui/states.tsx";
import { addPlayer, type Invitation, me, switchTo } from "./me.ts";
import { NameInput } from "./name-input.tsx";
import { PlayerName } from "./player-name.tsx";

/** Switches between the players that this browser remembers, or adds one. */
export default function WhoIsPlaying({
  onChosen,
  invitation,
}: {
  onChosen?: () => void;
  invitation?: Invitation;
}) {
  const load = useLoad(JSON.stringify(me.value), () => api("GET /browser/players"));
  const [name, setName] = useState("");
  const { busy, submit, run } = useAction();
  if (!load.value) return <Pending load={load} />;
  const { players } = load.value;
  return (
    <>
      {players.length > 0 && (
        <div class="row">
          {players.map((player) => (
            <button
              key={player.id}
              type="button"
              class={player.id === me.value?.id ? "button primary" : "button"}
              aria-pressed={player.id === me.value?.id}
              onClick={() => run(() => switchTo(player.id).then(onChosen))}
            >
              {player.id === me.value?.id ? <Check /> : <UserRound />}
              <PlayerName player={player} among={players} />
            </button>
          ))}
        </div>
      )}
      <form
        class="inline-form"
        onSubmit={submit(() =>
          addPlayer(name, invitation)
            .then(() => setName(""))
            .then(onChosen),
        )}
      >
        <NameInput
          label={players.length > 0 ? t`Another player’s name` : t`Your name`}
          value={name}
          onChange={setName}
        />
        <button type="submit" class="button" disabled={busy}>
          {t({ message: "Add", context: "A player" })}
        </button>
      </form>
      <p class="soft">
        <Trans>
          Already playing somewhere else? <a href="/sign-in">Sign in with a code</a>.
        </Trans>
      </p>
    </>
  );
}
