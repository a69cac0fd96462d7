import { createRandom } from "#games/contract/random.ts";
import * as accounts from "./accounts.ts";
import * as tables from "./at-tables.ts";
import { shuffled } from "./evening.ts";
import { GAMES } from "./games.ts";
import { holdTournament } from "./tournaments.ts";

const ACTIVITIES = [
  ...GAMES.map(tables.playThrough),
  tables.playAlone,
  tables.pauseAndTalk,
  tables.resign,
  tables.acceptRematch,
  tables.declineRematch,
  tables.acceptInvitation,
  tables.declineInvitation,
  tables.withdrawInvitation,
  tables.refuseClaim,
  tables.approveClaim,
  tables.takeSeatBack,
  accounts.renameInPlay,
  accounts.banForAWhile,
  ...["banned", "deleted"].map(accounts.loseForGood),
  accounts.leaveClub,
  accounts.removeFromClub,
  ...["knockout", "league", "series"].map(holdTournament),
];

/** What they count. One pass through the activities does each of these at least once. */
export const ACTIONS = [
  ...GAMES.map((game) => `moves in ${game}`),
  "sessions alone",
  "chat messages",
  "resignations",
  "rematches played",
  "rematches declined",
  "invitations accepted",
  "invitations declined",
  "invitations withdrawn",
  "claims refused",
  "claims approved",
  "seats taken back",
  "renames",
  "bans",
  "bans lifted",
  "deletions",
  "members who joined a club",
  "members who left a club",
  "members removed from a club",
  "knockout tournaments",
  "league tournaments",
  "series tournaments",
  "forfeits",
];

export const PASS = ACTIVITIES.length;

/** The nth activity of a run. They are dealt like cards: all of them in a random order, and then all again. */
export const activityAt = (seed, n) =>
  shuffled(createRandom(`${seed} pass ${Math.floor(n / PASS)}`), ACTIVITIES)[n % PASS];
