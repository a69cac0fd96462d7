import { Square } from "lucide-preact";
import { isForAnother } from "#games/contract/seats.ts";
import type { Move, Options, View } from "#games/pool/state.ts";
import { explain, say } from "#i18n/i18n.ts";
import { msg, t } from "#i18n/macro.ts";
import type { GameUi } from "../../table/game.ts";
import { deferred } from "../../ui/deferred.tsx";
import { toast } from "../../ui/messages.tsx";
import { dailyResult } from "./daily.ts";
import { keysMenuItem } from "./play/keys-menu.ts";
import { Screen } from "./play/screen.tsx";
import { loadVersions, type PoolRules, versions, type WholeRules } from "./rules.ts";
import { seatName, tell } from "./text.ts";

const ALONE = {
  practice: {
    about: msg`Unranked, and no rules: move any ball, retake any shot, and share the good ones.`,
    finishing: msg`This table will close. Its replay is kept.`,
  },
  speed: {
    about: msg`Pot all fifteen in any order, timed from your first shot. It counts for the leaderboard.`,
    finishing: msg`The table is not clear, so there will be no time.`,
  },
  break: {
    about: msg`Pot as many in a row as you can, rack after rack. Your best counts for the leaderboard.`,
    finishing: msg`The break that you are on ends here, and still counts.`,
  },
  daily: {
    about: msg`One attempt, at the same six balls as everyone else today. The fewest shots wins, and an in-off costs one more.`,
    finishing: msg`The table is not clear, so there will be no score, and there is no second attempt.`,
  },
} satisfies Record<Exclude<View["mode"], "match">, unknown>;

const ui: GameUi<View, Move, Options, WholeRules, PoolRules> = {
  rules: versions,
  loadRules: loadVersions,
  seatName,
  ranking({ mode, daily }, seats) {
    if (daily) return { ranked: true, text: say(ALONE.daily.about) };
    if (mode !== "match") return { ranked: mode !== "practice", text: say(ALONE[mode].about) };
    const ranked = seats.some(isForAnother);
    return {
      ranked,
      text: ranked ? t`The match will count for your rating.` : t`Unrated. Ratings are for matches by link.`,
    };
  },
  offline: { startBots: () => new Worker(new URL("./bot-worker.ts", import.meta.url), { type: "module" }) },
  loadOptionPhrases: () => import("./option-phrases.ts"),
  Screen,
  OptionsForm: deferred(() => import("./options-form.tsx")),
  ReplayScreen: deferred(() => import("./replay/screen.tsx")),
  HowToPlay: deferred(() => import("./how-to-play.tsx")),
  review: { Screen: deferred(() => import("./review/screen.tsx")), isFor: () => true },
  loadGuide: () => import("./guide/steps.tsx"),
  tell: ({ state }) => tell(state),
  menu(session) {
    const { state, you } = session.table.value;
    if (state.mode === "match" || state.over || you.length === 0) return [keysMenuItem()];
    const run = () => session.send({ type: "finish" }).then((refusal) => refusal && toast(explain(refusal)));
    return [
      keysMenuItem(),
      { label: t`Finish`, Icon: Square, warning: say(ALONE[state.mode].finishing), run },
    ];
  },
  resignable: ({ state }) => state.mode === "match",
  daily: { result: dailyResult, after: { label: msg`Practise`, href: "/play/pool/practice" } },
  pages: {
    practice: deferred(() => import("./pages/practice.tsx")),
    demo: deferred(() => import("./pages/demo.tsx")),
    shot: deferred(() => import("./pages/shared-shot.tsx")),
  },
};

export default ui;
