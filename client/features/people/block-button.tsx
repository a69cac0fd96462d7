import type { Player } from "#api";
import { isolate } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { api } from "../../net/api.ts";
import { useAction } from "../../net/use-action.ts";
import { ConfirmButton } from "../../ui/controls/confirm.tsx";

interface Props {
  player: Player;
  blocked: boolean;
  onChanged(): void;
}

export function BlockButton({ player, blocked, onChanged }: Props) {
  const { busy, run } = useAction();
  const [param, name] = [{ playerId: player.id }, isolate(player.name)];
  return blocked ? (
    <button
      type="button"
      class="button"
      disabled={busy}
      onClick={() => run(() => api("DELETE /me/blocks/:playerId", { param }).then(onChanged))}
    >
      {t`Unblock`}
    </button>
  ) : (
    <ConfirmButton
      class="button quiet"
      label={t`Block`}
      question={t`Block ${name}?`}
      warning={t`Their invitations and rematches will be declined, and you will not meet in the lobby. Games under way go on.`}
      disabled={busy}
      onConfirm={() => run(() => api("PUT /me/blocks/:playerId", { param }).then(onChanged))}
    />
  );
}
