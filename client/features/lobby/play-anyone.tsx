import { useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { t } from "#i18n/macro.ts";
import { api } from "../../net/api.ts";
import { useAction } from "../../net/use-action.ts";
import { ensurePlayer, me } from "../../player/me.ts";
import { NameInput } from "../../player/name-input.tsx";
import { ownLanguage } from "../../table/language.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { Problem } from "../../ui/states.tsx";
import { GameChoice } from "../new-game/game-choice.tsx";

export default function PlayAnyone({ onClose }: { onClose(): void }) {
  const [name, setName] = useState("");
  const [problem, setProblem] = useState("");
  const form = useRef<HTMLFormElement>(null);
  const { busy, run } = useAction(setProblem);
  const { route } = useLocation();
  async function match(game: string): Promise<void> {
    if (!form.current?.reportValidity()) return;
    await ensurePlayer(name);
    route(`/t/${(await api("POST /lobby/match", { json: { game, language: ownLanguage() } })).id}`);
  }
  return (
    <Sheet title={t`Play anyone`} onClose={onClose}>
      <form ref={form} class="stack" onSubmit={(event) => event.preventDefault()}>
        <p class="soft">
          {t`You take the seat that has waited longest. If there is none, your table waits in the lobby, and you need not stay.`}
        </p>
        {!me.value && <NameInput value={name} onChange={setName} />}
        <Problem text={problem} />
        <GameChoice busy={busy} onChoose={(game) => run(() => match(game))} />
      </form>
    </Sheet>
  );
}
