import type { ExtractSchema } from "hono/types";
import { routes } from "../context.ts";
import { clubChangeRoutes } from "./club-changes.ts";
import { clubRoutes } from "./clubs.ts";
import { disputeRoutes } from "./disputes.ts";
import { homeRoutes } from "./home.ts";
import { leaderboardRoutes } from "./leaderboards.ts";
import { lobbyRoutes } from "./lobby.ts";
import { adminRoutes } from "./operator/admin.ts";
import { adminTableRoutes } from "./operator/admin-tables.ts";
import { backupRoutes } from "./operator/backup.ts";
import { allowanceRoutes } from "./players/allowance.ts";
import { deviceRoutes } from "./players/devices.ts";
import { noticeRoutes } from "./players/notices.ts";
import { peopleRoutes } from "./players/people.ts";
import { playerRoutes } from "./players/players.ts";
import { siteRoutes } from "./site.ts";
import { bigScreenRoutes } from "./tables/big-screen.ts";
import { newTableRoutes } from "./tables/new-table.ts";
import { socketRoutes } from "./tables/socket.ts";
import { tablePeopleRoutes } from "./tables/table-people.ts";
import { tableRoutes } from "./tables/tables.ts";
import { visitRoutes } from "./tables/visit.ts";
import { tournamentRoutes } from "./tournaments.ts";

// Only a route that is chained, here and in its group, is part of the type. One chain of them all would have a type
// too long for the compiler to write out.
const forPlay = routes()
  .route("/", siteRoutes)
  .route("/", playerRoutes)
  .route("/", deviceRoutes)
  .route("/", noticeRoutes)
  .route("/", newTableRoutes)
  .route("/", tableRoutes)
  .route("/", socketRoutes)
  .route("/", tablePeopleRoutes);

const forCompany = routes()
  .route("/", homeRoutes)
  .route("/", visitRoutes)
  .route("/", leaderboardRoutes)
  .route("/", peopleRoutes)
  .route("/", bigScreenRoutes)
  .route("/", lobbyRoutes)
  .route("/", clubRoutes)
  .route("/", clubChangeRoutes)
  .route("/", tournamentRoutes);

const forOperator = routes()
  .route("/", adminRoutes)
  .route("/", allowanceRoutes)
  .route("/", adminTableRoutes)
  .route("/", disputeRoutes)
  .route("/", backupRoutes);

/** Everything under /api. */
export const apiRoutes = routes();
apiRoutes.route("/", forPlay).route("/", forCompany).route("/", forOperator);

/** What each route takes and gives, by path and method. The client imports it as `#routes`. */
export type Routes = ExtractSchema<typeof forPlay | typeof forCompany | typeof forOperator>;
