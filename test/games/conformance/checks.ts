import assert from "node:assert/strict";
import type { Listing } from "#games/contract/listing.ts";
import { replaySnapshots } from "#games/contract/replay.ts";
import { step } from "#games/contract/snapshot.ts";
import { english } from "#messages/english.ts";
import type { Driver } from "./driver.ts";
import type { Play } from "./random-play.ts";
import { assertKeepsSecrets } from "./secrets.ts";

const stored = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** What must hold of every finished play, by the sentence that names its test. */
export const checks: Record<string, (listing: Listing, play: Play, driver: Driver) => void> = {
  "the end places the seats and waits on nobody"({ game }, { states }) {
    const last = states.at(-1);
    assert(last);
    assert.deepEqual(game.waitingOn(last), [], "A finished game waits on a seat.");
    assert.equal(game.outcome(last)?.places.length, last.seats.length, "Some seat has no place.");
    for (const { seat } of game.scores(last)) assert(last.seats[seat], `Seat ${seat} has a score.`);
  },

  "setup, state and log survive JSON"(_, { setup, states, log }) {
    for (const value of [setup, ...states, ...log])
      assert.deepEqual(stored(value), value, "JSON changes it.");
  },

  "the same seed and log give the same states"({ game }, play) {
    assert.deepEqual(game.prepare(play.options, play.preparation), play.setup, "The setup differs.");
    const { setup, startedAt, seats, log } = play;
    const replayed = replaySnapshots(game, stored({ setup, startedAt, seats, moves: log }));
    assert.deepEqual(
      replayed.value?.map(({ state }) => state),
      play.states,
      "The replay differs.",
    );
    assert(replayed.value.at(-1).ending, "The game has no ending.");
  },

  "every view is as its schema describes it"({ game, schemas, addMessages }, { setup, states, startedAt }) {
    for (const state of states) {
      const view = game.view(state, { seats: [0], now: startedAt });
      const shown = { ...(addMessages?.(view) ?? view), ...game.history?.(setup, state) };
      assert.deepEqual(
        schemas.view.safeParse(shown).data,
        shown,
        "The schema refuses the view, or omits a field.",
      );
    }
  },

  "every move and rematch passes the game's own schemas"({ game, schemas }, { log, states, options, setup }) {
    for (const entry of log) {
      if ("event" in entry) continue;
      const message = `The schema refuses or changes ${JSON.stringify(entry.move)}.`;
      assert.deepEqual(schemas.move.safeParse(entry.move).data, entry.move, message);
    }
    const last = states.at(-1);
    const next = last && game.rematch?.(last, options, setup);
    if (next) assert(schemas.options.safeParse(next.options).success, "The schema refuses the rematch.");
  },

  "a repeated move from any seat is played or refused with a sentence"({ game }, { log, states }) {
    log.forEach((entry, index) => {
      const after = states[index + 1];
      if ("event" in entry || !after) return;
      for (const seat of after.seats.keys()) {
        const result = step(game, after, { ...entry, seat });
        if (!result.ok) assert.match(english(result.error), /^\S.* .*[.!?]$/, "A refusal is not a sentence.");
      }
    });
  },

  "nothing shown to a viewer holds a secret"({ game }, play, driver) {
    assertKeepsSecrets(game, driver, play);
  },
};
