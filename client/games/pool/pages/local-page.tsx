// What the pages that play on this device share. None of them makes a table or needs a player.

import type { ComponentChildren } from "preact";
import { descriptor } from "#games/pool/descriptor.ts";
import type { Move, Options, View } from "#games/pool/state.ts";
import { say } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { Frame } from "../../../table/frame.tsx";
import { LocalMenu } from "../../../table/parts/local-menu.tsx";
import { type LocalGame, openLocalSession } from "../../../table/session/local.ts";
import { deferred } from "../../../ui/deferred.tsx";
import { keysMenuItem } from "../controls/keys.ts";
import { type PoolRules, versions } from "../rules.ts";

const HowToPlay = deferred(() => import("../how-to-play.tsx"));

type Settings = Omit<LocalGame<Options, PoolRules>, "descriptor" | "rules">;

export const openPool = (settings: Settings) =>
  openLocalSession<View, Move, Options, PoolRules>({ descriptor, rules: versions, ...settings });

export const PRACTICE = {
  options: { ...descriptor.defaults, mode: "practice" },
  seats: [{ kind: "me" }],
} satisfies Partial<Settings>;

interface Props {
  caption: string;
  status: string;
  /** Shown beside the menu. */
  tools?: ComponentChildren;
  dock?: ComponentChildren;
  children: ComponentChildren;
}

export const LocalPage = ({ tools, ...props }: Props) => (
  <Frame
    {...props}
    back={{ href: "/", label: t`Home` }}
    tools={
      <>
        {tools}
        <LocalMenu title={say(descriptor.title)} HowToPlay={HowToPlay} items={[keysMenuItem()]} />
      </>
    }
  />
);
