export { Courier } from "./account/courier.ts";
export { Archive } from "./admin/archive.ts";
export { Meter } from "./allowance/meter.ts";
export { app as default } from "./api/app.ts";
export { Matchmaker } from "./lobby/matchmaker.ts";
export { Table } from "./table/table.ts";
export { Tournament } from "./tournaments/tournament.ts";
