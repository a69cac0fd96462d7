// What the pages that play on this device share. None of them makes a table or needs a player.

import type { ComponentChildren } from "preact";
import type { Variant } from "#games/pool/balls.ts";
import { descriptor } from "#games/pool/descriptor.ts";
import type { Move, Options, View } from "#games/pool/state.ts";
import { say } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { Frame } from "../../../table/frame.tsx";
import { LocalMenu } from "../../../table/parts/menu/local-menu.tsx";
import { type LocalGame, openLocalSession } from "../../../table/session/local.ts";
import { deferred } from "../../../ui/deferred.tsx";
import { keysMenuItem } from "../play/keys-menu.ts";
import { loadVersions, type WholeRules } from "../rules.ts";

const HowToPlay = deferred(() => import("../how-to-play.tsx"));

type Settings = Omit<LocalGame<Options, WholeRules>, "descriptor" | "rules">;

export const openPool = async (settings: Settings) =>
  openLocalSession<View, Move, Options, WholeRules>({ descriptor, rules: await loadVersions(), ...settings });

export const practiceAt = (variant: Variant): Pick<Settings, "options" | "seats"> => ({
  options: { ...descriptor.defaults, mode: "practice", ...(variant && { variant }) },
  seats: [{ kind: "me" }],
});

interface Props {
  caption: string;
  status: string;
  variant?: Variant;
  /** Shown beside the menu. */
  tools?: ComponentChildren;
  dock?: ComponentChildren;
  children: ComponentChildren;
}

export const LocalPage = ({ tools, variant, ...props }: Props) => (
  <Frame
    {...props}
    back={{ href: "/", label: t`Home` }}
    tools={
      <>
        {tools}
        <LocalMenu
          title={say(descriptor.title)}
          HowToPlay={HowToPlay}
          options={{ ...descriptor.defaults, variant }}
          items={[keysMenuItem()]}
        />
      </>
    }
  />
);
