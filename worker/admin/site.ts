import type { Database } from "../db/database.ts";
import { readSetting, writeSetting } from "../db/settings.ts";
import type { Site } from "./schemas.ts";

export async function readSite(db: Database): Promise<Site> {
  return {
    name: "Parlour",
    closed: false,
    lobby: true,
    ...JSON.parse((await readSetting(db, "site")) ?? "{}"),
  };
}

export async function changeSite(db: Database, change: Partial<Site>): Promise<Site> {
  const site = { ...(await readSite(db)), ...change };
  await writeSetting(db, "site", JSON.stringify(site));
  return site;
}
