// The shapes that cross the wire. This is the client's only way into the Worker's code, and holds only types.

export type { FoundPlayer, Overview, SignInLinks, Site } from "../admin/schemas.ts";
export type { Club, ClubInvitation, ClubPage, ClubPeriod, OwnClub, Standing } from "../clubs/schemas.ts";
export type { Challenge, Challenges } from "../daily/schemas.ts";
export type { Inbox, InboxTable, SeatView } from "../inbox/schemas.ts";
export type {
  Leader,
  LeaderboardEntry,
  LeaderboardInfo,
  LeaderboardPage,
  OwnRank,
  Placement,
  Profile,
} from "../leaderboards/schemas.ts";
export type { ListedTable } from "../lobby/schemas.ts";
export type { Delivery, Notice } from "../notices/schemas.ts";
export type { People } from "../people/schemas.ts";
export type { DeviceLink, DeviceList, Player } from "../players/schemas.ts";
export type {
  ChatLine,
  LateChoice,
  LogPage,
  MoveRequest,
  Numbered,
  OpenedTable,
  PatchedMessage,
  SeatChange,
  ServerMessage,
  TableView,
} from "../table/protocol.ts";
export type { TournamentSummary, TournamentView } from "../tournaments/schemas.ts";
