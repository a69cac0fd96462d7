import { sql } from "drizzle-orm";
import { index, integer, primaryKey, real, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";

// Every table is WITHOUT ROWID, which Drizzle cannot say: add it to the SQL that drizzle-kit generates.
// It saves a written row on each insert. There are no foreign keys, so a rebuilt table can cascade nowhere.

/** Keys and settings of the whole install. */
export const settings = sqliteTable("settings", {
  name: text().primaryKey(),
  value: text().notNull(),
});

export const players = sqliteTable("players", {
  id: text().primaryKey(),
  name: text().notNull(),
  createdAt: integer("created_at").notNull(),
  /** Keeps themselves off the public boards. */
  hidden: integer({ mode: "boolean" }).notNull().default(false),
  banned: integer({ mode: "boolean" }).notNull().default(false),
  /** Or else only past opponents and fellow members may. */
  anyoneMayInvite: integer("anyone_may_invite", { mode: "boolean" }).notNull().default(false),
});

export const devices = sqliteTable(
  "devices",
  {
    tokenHash: text("token_hash").primaryKey(),
    id: text().notNull(),
    playerId: text("player_id").notNull(),
    label: text().notNull(),
    createdAt: integer("created_at").notNull(),
    seenAt: integer("seen_at").notNull(),
  },
  (t) => [index("devices_by_player").on(t.playerId)],
);

/** What an inbox shows of each table. It has no index, so that a move writes one row. */
export const tables = sqliteTable("tables", {
  id: text().primaryKey(),
  game: text().notNull(),
  revision: integer().notNull(),
  version: integer().notNull(),
  changedAt: integer("changed_at").notNull(),
  summary: text({ mode: "json" }).notNull(),
});

/** The `finishedAt` of a second row in `seats`, which a finished table has while its player has something to see there. */
export const UNSEEN = -1;

/** Who sits where. `finishedAt` is 0 during play. */
export const seats = sqliteTable(
  "seats",
  {
    playerId: text("player_id").notNull(),
    finishedAt: integer("finished_at").notNull(),
    tableId: text("table_id").notNull(),
  },
  (t) => [primaryKey({ columns: [t.playerId, t.finishedAt, t.tableId] })],
);

const scoreColumns = () => ({
  playerId: text("player_id").notNull(),
  board: text().notNull(),
  tableId: text("table_id").notNull(),
  /** The value, negated where the highest wins, so that every board sorts upwards. */
  sortKey: real("sort_key").notNull(),
  tiebreak: real().notNull(),
  at: integer().notNull(),
  /** Which of the board's bands the value falls in, the best first. */
  band: integer().notNull(),
  /** When the replay, and so the table's id, becomes public; null until that is known. */
  opensAt: integer("opens_at"),
});

/** Every ranked score. `bests` can be rebuilt from it. */
export const scores = sqliteTable(
  "scores",
  {
    ...scoreColumns(),
    removed: integer({ mode: "boolean" }).notNull().default(false),
    /** By the install's calendar. Null if it is from before there was one, when all days were UTC's. */
    day: integer(),
  },
  (t) => [primaryKey({ columns: [t.playerId, t.board, t.tableId, t.sortKey] })],
);

/** A player's latest run of days on a daily board. It is worked out from `scores` if it is missing, so it is not backed up. */
export const streaks = sqliteTable(
  "streaks",
  {
    playerId: text("player_id").notNull(),
    board: text().notNull(),
    lastDay: integer("last_day").notNull(),
    length: integer().notNull(),
  },
  (t) => [primaryKey({ columns: [t.playerId, t.board] })],
);

/** The highest level of bot that a player has beaten at each game. */
export const ladder = sqliteTable(
  "ladder",
  { playerId: text("player_id").notNull(), game: text().notNull(), level: integer().notNull() },
  (t) => [primaryKey({ columns: [t.playerId, t.game] })],
);

/** Each player's best on each board in each period, stored in order of rank. */
export const bests = sqliteTable("bests", { ...scoreColumns(), period: text().notNull() }, (t) => [
  primaryKey({ columns: [t.board, t.period, t.sortKey, t.tiebreak, t.at, t.playerId] }),
  uniqueIndex("bests_by_player").on(t.playerId, t.period, t.board),
]);

/** How many bests are in each band. Triggers on `bests` keep it. */
export const bands = sqliteTable(
  "bands",
  {
    board: text().notNull(),
    period: text().notNull(),
    band: integer().notNull(),
    count: integer().notNull(),
  },
  (t) => [primaryKey({ columns: [t.board, t.period, t.band] })],
);

/** The operator's changes to the dictionary: a word added, or else deleted. `worker/dictionary/keys.ts` says how a word names its language. */
export const wordChanges = sqliteTable("word_changes", {
  word: text().primaryKey(),
  added: integer({ mode: "boolean" }).notNull(),
});

/** Words that were refused, and that a player thinks should not have been. */
export const disputes = sqliteTable(
  "disputes",
  { playerId: text("player_id").notNull(), word: text().notNull(), at: integer().notNull() },
  (t) => [primaryKey({ columns: [t.playerId, t.word] })],
);

/** Codes that sign a device in. A device link's expires and is used once; a recovery code does neither. */
export const signInCodes = sqliteTable(
  "sign_in_codes",
  {
    codeHash: text("code_hash").primaryKey(),
    playerId: text("player_id").notNull(),
    expiresAt: integer("expires_at"),
    usedAt: integer("used_at"),
  },
  (t) => [index("sign_in_codes_by_player").on(t.playerId)],
);

/** Where each device takes Web Push. `site` is the origin that it subscribed at. */
export const subscriptions = sqliteTable(
  "subscriptions",
  {
    playerId: text("player_id").notNull(),
    deviceId: text("device_id").notNull(),
    endpoint: text().notNull(),
    p256dh: text().notNull(),
    auth: text().notNull(),
    site: text().notNull(),
    language: text().notNull().default("en"),
  },
  (t) => [primaryKey({ columns: [t.playerId, t.deviceId] })],
);

/** One row for each finished game between people. Writing it is what counts the game exactly once. */
export const results = sqliteTable("results", {
  tableId: text("table_id").primaryKey(),
  /** The ledger row that the game added for each player, as JSON; or else why it added none. */
  rated: text({ mode: "json" }).$type<Record<string, number>>(),
  unrated: text(),
});

/** The ledger: a row for each player in each rated game. The row with the most games is their rating now. */
export const ratings = sqliteTable(
  "ratings",
  {
    playerId: text("player_id").notNull(),
    board: text().notNull(),
    /** With this one. Two games cannot both follow the same row, so no update is ever lost. */
    games: integer().notNull(),
    tableId: text("table_id").notNull(),
    at: integer().notNull(),
    muBefore: real("mu_before").notNull(),
    sigmaBefore: real("sigma_before").notNull(),
    mu: real().notNull(),
    sigma: real().notNull(),
    /** Different opponents so far, up to as many as make a rating established. */
    rivals: text({ mode: "json" }).$type<string[]>().notNull(),
  },
  (t) => [primaryKey({ columns: [t.playerId, t.board, t.games] })],
);

/** A player's record against each person that they have finished a game with. */
export const opponents = sqliteTable(
  "opponents",
  {
    playerId: text("player_id").notNull(),
    opponentId: text("opponent_id").notNull(),
    lastAt: integer("last_at").notNull(),
    wins: integer().notNull(),
    draws: integer().notNull(),
    losses: integer().notNull(),
    /** Rated games between them on the day of the last. */
    ratedDay: integer("rated_day").notNull(),
    ratedGames: integer("rated_games").notNull(),
  },
  (t) => [
    primaryKey({ columns: [t.playerId, t.opponentId] }),
    index("opponents_by_recency").on(t.playerId, t.lastAt),
  ],
);

/** What the operator has done. */
export const adminLog = sqliteTable(
  "admin_log",
  { at: integer().notNull(), id: text().notNull(), action: text().notNull(), subject: text().notNull() },
  (t) => [primaryKey({ columns: [t.at, t.id] })],
);

/** What each day has added. Triggers keep it, and count each table's moves to the nearest sixteen to save rows. */
export const usage = sqliteTable("usage", {
  day: integer().primaryKey(),
  players: integer().notNull().default(0),
  tables: integer().notNull().default(0),
  moves: integer().notNull().default(0),
  /** How many tables there were besides the day's own, if the operator's page has counted them. */
  tablesBefore: integer("tables_before"),
});

/** How often each push service failed to take a notice, by day and HTTP status. */
export const noticeFailures = sqliteTable(
  "notice_failures",
  {
    day: integer().notNull(),
    service: text().notNull(),
    status: integer().notNull(),
    count: integer().notNull(),
  },
  (t) => [primaryKey({ columns: [t.day, t.service, t.status] })],
);

export const clubs = sqliteTable("clubs", {
  id: text().primaryKey(),
  name: text().notNull(),
  /** The code in its link. */
  invite: text().notNull(),
  createdAt: integer("created_at").notNull(),
});

/** Every code that a club has had, so that an old link can say why it no longer works. */
export const clubInvites = sqliteTable("club_invites", {
  code: text().primaryKey(),
  clubId: text("club_id").notNull(),
});

export const members = sqliteTable(
  "members",
  {
    clubId: text("club_id").notNull(),
    playerId: text("player_id").notNull(),
    /** What the club's results know them by, so that nothing there names someone who has gone. */
    alias: text().notNull(),
    role: text({ enum: ["owner", "member"] }).notNull(),
    joinedAt: integer("joined_at").notNull(),
  },
  (t) => [primaryKey({ columns: [t.clubId, t.playerId] }), index("members_by_player").on(t.playerId)],
);

/** Someone who was removed from a club, and the code that will not let them back in. */
export const clubRemovals = sqliteTable(
  "club_removals",
  { playerId: text("player_id").notNull(), clubId: text("club_id").notNull(), invite: text().notNull() },
  (t) => [primaryKey({ columns: [t.playerId, t.clubId] })],
);

/** What a club's members played on one day. */
export const clubDays = sqliteTable(
  "club_days",
  { clubId: text("club_id").notNull(), day: integer().notNull(), played: text({ mode: "json" }).notNull() },
  (t) => [primaryKey({ columns: [t.clubId, t.day] })],
);

/** A club's days added up. It is rebuilt from them if it is missing, so it is not backed up. */
export const clubTallies = sqliteTable("club_tallies", {
  clubId: text("club_id").primaryKey(),
  /** Rises with each change, so that of two made at once, one fails and is worked out again. */
  revision: integer().notNull(),
  tally: text({ mode: "json" }).notNull(),
});

/** Games under way at which everyone is a member. */
export const clubTables = sqliteTable(
  "club_tables",
  {
    clubId: text("club_id").notNull(),
    createdAt: integer("created_at").notNull(),
    tableId: text("table_id").notNull(),
    game: text().notNull(),
    playerIds: text("player_ids", { mode: "json" }).$type<string[]>().notNull(),
  },
  (t) => [primaryKey({ columns: [t.clubId, t.createdAt, t.tableId] })],
);

/** Someone who may not invite a player, and whom the lobby keeps from them. */
export const blocks = sqliteTable(
  "blocks",
  { playerId: text("player_id").notNull(), blockedId: text("blocked_id").notNull() },
  (t) => [primaryKey({ columns: [t.playerId, t.blockedId] }), index("blocks_by_blocked").on(t.blockedId)],
);

/** Listed tables that have a seat to take, the longest-waiting first. */
export const listings = sqliteTable(
  "listings",
  {
    /** A club's id, or empty for the lobby. */
    audience: text().notNull(),
    game: text().notNull(),
    since: integer().notNull(),
    tableId: text("table_id").notNull(),
    hostId: text("host_id").notNull(),
    /** Null for English, and for a game that has no languages. */
    language: text(),
  },
  (t) => [
    primaryKey({ columns: [t.audience, t.game, t.since, t.tableId] }),
    index("listings_by_table").on(t.tableId),
  ],
);

/** What lists show of each tournament. Its Durable Object keeps this and `entries`, so neither is backed up. */
export const tournaments = sqliteTable(
  "tournaments",
  {
    id: text().primaryKey(),
    clubId: text("club_id"),
    winnerId: text("winner_id"),
    /** 0 until it has finished. */
    finishedAt: integer("finished_at").notNull(),
    summary: text({ mode: "json" }).notNull(),
  },
  (t) => [
    index("tournaments_by_club").on(t.clubId, t.finishedAt).where(sql`club_id IS NOT NULL`),
    index("tournaments_by_winner").on(t.winnerId, t.finishedAt).where(sql`winner_id IS NOT NULL`),
  ],
);

/** The `finishedAt` in `entries` of someone who has left or been removed, whose name the tournament still holds. */
export const GONE = -1;

/** Who runs or has entered each tournament. `finishedAt` is 0 until it has finished. */
export const entries = sqliteTable(
  "entries",
  {
    playerId: text("player_id").notNull(),
    finishedAt: integer("finished_at").notNull(),
    tournamentId: text("tournament_id").notNull(),
  },
  (t) => [
    primaryKey({ columns: [t.playerId, t.finishedAt, t.tournamentId] }),
    index("entries_by_tournament").on(t.tournamentId),
  ],
);
