import { MINUTE, SECOND } from "./time.ts";

export const LIMITS = {
  /** Bytes in a request's body, or in a socket's message. */
  body: 64 * 1024,
  /** Arrays and objects inside one another. Much deeper JSON overflows the stack on its way to a table. */
  depth: 32,
  /** Bytes in one page of a backup that is being restored. */
  restoreBody: 24 * 1024 * 1024,
  /** Bytes at which a page of a backup or an export, or a piece of a long log, is full. */
  backupPage: 1024 * 1024,
  /** Entries in one table's log. */
  log: 20_000,
  /** Messages in one table's chat, and characters in each. */
  chat: 1000,
  chatLength: 500,
  /** Sockets at one table: from people with no seat, and from each person with one. */
  watchers: 100,
  socketsEach: 8,
  /** Unfinished tables that one player may have before starting another. */
  tablesEach: 80,
  /** Members of one club, and clubs for one player. */
  members: 200,
  clubsEach: 20,
  /** Unfinished tournaments that one player may run or be in, and what the organiser may do that is logged in one. */
  tournamentsEach: 20,
  rulings: 400,
  /** Sockets at one tournament from people who are not in it. */
  followers: 200,
  /** Unanswered invitations from one player: in all, and to any one other. */
  invitationsEach: 30,
  invitationsToOne: 3,
  /** Tables that one player may have listed, and players that they may block. */
  listedEach: 8,
  blocks: 200,
  /** Words that one player may have disputed, and the operator not yet settled. */
  disputes: 100,
  /** Someone who has been away for more log entries than this is shown only the last of them. */
  catchUp: 60,
} as const;

/** `burst` at once, then one more each `everyMs`. */
export interface Rate {
  burst: number;
  everyMs: number;
}

export const RATES = {
  /** Requests of any kind, for each address: those that name no player, and those that do. */
  anonymous: { burst: 600, everyMs: SECOND / 2 },
  identified: { burst: 1200, everyMs: 100 },
  /** For each address, which a class of thirty may share. */
  players: { burst: 90, everyMs: 10 * SECOND },
  tables: { burst: 180, everyMs: 3 * SECOND },
  /** Sign-in codes tried, right or wrong. */
  guesses: { burst: 40, everyMs: 30 * SECOND },
  /** Wrong operator's tokens. */
  operatorGuesses: { burst: 10, everyMs: MINUTE },
  /** For each player. */
  accountChanges: { burst: 20, everyMs: MINUTE },
  disputes: { burst: 15, everyMs: MINUTE },
  clubChanges: { burst: 40, everyMs: MINUTE },
  tournamentChanges: { burst: 80, everyMs: 15 * SECOND },
  /** For each player at each table, and for each address that has no player. */
  messages: { burst: 120, everyMs: 100 },
  /** For each player at each table. */
  chat: { burst: 10, everyMs: 3 * SECOND },
  /** For each player and each address, at all the tables that share a thread. */
  playerMessages: { burst: 160, everyMs: 100 },
  addressMessages: { burst: 240, everyMs: 50 },
  /** Messages past those limits that are answered. After that the socket is closed. */
  refusals: { burst: 100, everyMs: SECOND },
  /** Slices of a bot's thinking, of up to 20 ms each. Past these it waits. */
  playerThinking: { burst: 60, everyMs: 200 },
  addressThinking: { burst: 90, everyMs: 100 },
} satisfies Record<string, Rate>;

const HEAVY: [path: RegExp, count: number][] = [
  [/^\/api\/me\/export/, 100],
  [/^\/api\/tables\/.*\/replay/, 20],
  [/^\/api\/tables\/.*\/moves/, 3],
];

/** Reads that can be a great deal of work count as so many requests. */
export const weightOf = (method: string, path: string): number =>
  (method === "GET" && HEAVY.find(([pattern]) => pattern.test(path))?.[1]) || 1;
