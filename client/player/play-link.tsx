import { Swords } from "lucide-preact";
import type { Player } from "#api";
import { isolate } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { me } from "./me.ts";

interface Props {
  player: Player;
  /** Left out, the next page asks. */
  game?: string | undefined;
  /** With "icon" among them, its words are left to screen readers. */
  class?: string;
}

/** The way to challenge someone. It is not shown to them, or to a visitor who has no player yet. */
export function PlayLink({ player, game, class: look = "button quiet icon" }: Props) {
  if (!me.value || me.value.id === player.id) return null;
  const name = isolate(player.name);
  const label = t`Play ${name}`;
  return (
    <a class={look} href={`/new${game ? `/${game}` : ""}?with=${player.id}`} aria-label={label} title={label}>
      <Swords />
      {!look.includes("icon") && t({ message: "Play", context: "Against someone" })}
    </a>
  );
}
