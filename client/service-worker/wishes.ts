// What the page and the service worker both know.

/** Who on this browser wants notices. It is kept in a cache, which a service worker can read. */
export interface Wishes {
  /** A player who is not listed has not said. */
  players: Record<string, boolean>;
  publicKey?: string;
  /** What the server was last told. */
  endpoint?: string;
  language?: string;
  /** When the server was last known to have it. */
  checkedAt?: number;
}

export type WishesPath = "/notice-wishes";

/** What the service worker tells open pages when a test has reached it. */
export type TestArrived = "test-notice-arrived";

/** What a page tells the service worker once it has loaded: the address of its own script, which differs in each version. */
export interface PageIsOpen {
  script: string;
}
