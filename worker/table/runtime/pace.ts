import { RATES } from "#lib/limits.ts";
import { Throttle } from "#lib/throttle.ts";
import type { Spender } from "../../allowance/allowance.ts";
import type { Env } from "../../env.ts";

// Tables can share a thread, so these count across all the tables in this isolate.
const messagesByPlayer = new Throttle(RATES.playerMessages);
const messagesByAddress = new Throttle(RATES.addressMessages);
const slicesByPlayer = new Throttle(RATES.playerThinking);
const slicesByAddress = new Throttle(RATES.addressThinking);

/** How fast things may be asked of one table. */
export class Pace {
  readonly #env: Env;
  readonly #messages = new Throttle(RATES.messages);
  readonly #chat = new Throttle(RATES.chat);
  readonly #refusals = new Throttle(RATES.refusals);

  constructor(env: Env) {
    this.#env = env;
  }

  get #isOff(): boolean {
    return this.#env.RATE_LIMITS === "off";
  }

  allowsMessage({ playerId, address }: Spender): boolean {
    if (this.#isOff) return true;
    return (
      this.#messages.allows(playerId ?? address ?? "") &&
      (playerId === null || messagesByPlayer.allows(playerId)) &&
      (address === null || messagesByAddress.allows(address))
    );
  }

  allowsChat({ playerId }: Spender): boolean {
    return this.#isOff || this.#chat.allows(playerId ?? "");
  }

  /** Whether someone who is going too fast is still worth telling so. */
  allowsRefusal({ playerId, address }: Spender): boolean {
    return this.#refusals.allows(playerId ?? address ?? "");
  }

  /** Books so many slices of a bot's thinking, and gives the milliseconds to wait for them. */
  bookThinking(spender: Spender | undefined, slices: number): number {
    if (this.#isOff || !spender) return 0;
    const { playerId, address } = spender;
    return Math.max(
      playerId ? slicesByPlayer.book(playerId, slices) : 0,
      address ? slicesByAddress.book(address, slices) : 0,
    );
  }

  /** For time that thinking took beyond what was booked. It slows an address's bots while the thread is crowded. */
  bookOverrun(spender: Spender | undefined, slices: number): void {
    if (!this.#isOff && spender?.address) slicesByAddress.book(spender.address, slices);
  }
}
