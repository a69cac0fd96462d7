import type { ExtractSchema } from "hono/types";
import { routes } from "../context.ts";
import { adminRoutes } from "./admin.ts";
import { adminTableRoutes } from "./admin-tables.ts";
import { allowanceRoutes } from "./allowance.ts";
import { backupRoutes } from "./backup.ts";
import { bigScreenRoutes } from "./big-screen.ts";
import { clubChangeRoutes } from "./club-changes.ts";
import { clubRoutes } from "./clubs.ts";
import { deviceRoutes } from "./devices.ts";
import { disputeRoutes } from "./disputes.ts";
import { homeRoutes } from "./home.ts";
import { leaderboardRoutes } from "./leaderboards.ts";
import { lobbyRoutes } from "./lobby.ts";
import { newTableRoutes } from "./new-table.ts";
import { noticeRoutes } from "./notices.ts";
import { peopleRoutes } from "./people.ts";
import { playerRoutes } from "./players.ts";
import { siteRoutes } from "./site.ts";
import { socketRoutes } from "./socket.ts";
import { tablePeopleRoutes } from "./table-people.ts";
import { tableRoutes } from "./tables.ts";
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
