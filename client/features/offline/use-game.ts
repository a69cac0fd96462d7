import { useReducer, useState } from "preact/hooks";
import { loadGame } from "../../games/list.ts";
import { useLoad } from "../../net/use-load.ts";
import { type LoadedGame, rulesFor } from "../../table/game.ts";
import { askWorker } from "../../table/session/bot-worker.ts";
import { openSavedGame } from "../../table/session/local.ts";
import type { Session } from "../../table/session/session.ts";
import { findGame, namesIn, slotOf } from "./games.ts";

type Opened = LoadedGame & { session: Session; worker: Worker | undefined };

/** Opens a game that is kept on this device, with a Web Worker for its bots. */
export function useOfflineGame(game: string, id: string) {
  const [opening, reopen] = useReducer<number, void>((count) => count + 1, 0);
  const [isKept, onWritten] = useState(true);
  const [botsFailed, setBotsFailed] = useState(false);

  async function open(): Promise<Opened | "missing" | "damaged" | "newer"> {
    const [loaded, saved] = await Promise.all([loadGame(game), findGame({ game, id })]);
    if (saved === undefined) return "missing";
    const rules = rulesFor(loaded.ui, saved?.rules);
    if (!rules) return saved?.rules > loaded.ui.rules[0].game.rules ? "newer" : "damaged";
    let worker: Worker | undefined;
    try {
      if (saved.seats.some(({ kind }) => kind === "bot")) worker = loaded.ui.offline?.startBots?.();
      const { session } = await openSavedGame(saved, {
        descriptor: loaded.descriptor,
        rules,
        names: namesIn(saved, loaded),
        slot: slotOf({ game, id }),
        bots: worker && { think: askWorker(worker), onFailure: () => setBotsFailed(true) },
        onChangedElsewhere: reopen,
        onWritten,
      });
      return { ...loaded, session, worker };
    } catch {
      worker?.terminate();
      return "damaged";
    }
  }

  const load = useLoad(`${id} ${opening}`, open, (opened) => {
    if (typeof opened === "string") return;
    opened.session.close();
    opened.worker?.terminate();
  });
  return { load, isKept, botsFailed };
}
