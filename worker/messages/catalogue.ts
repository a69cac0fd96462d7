import accounts from "./en/accounts.ts";
import allowance from "./en/allowance.ts";
import clubs from "./en/clubs.ts";
import device from "./en/device.ts";
import games from "./en/games.ts";
import hopper from "./en/hopper.ts";
import notices from "./en/notices.ts";
import operator from "./en/operator.ts";
import people from "./en/people.ts";
import pool from "./en/pool.ts";
import replays from "./en/replays.ts";
import requests from "./en/requests.ts";
import spheres from "./en/spheres.ts";
import tables from "./en/tables.ts";
import titles from "./en/titles.ts";
import tournaments from "./en/tournaments.ts";
import wordDownload from "./en/word-download.ts";
import wordFiles from "./en/word-files.ts";
import words from "./en/words.ts";

/** The English for every code, in ICU message format. The words may change at any time, and a code never. */
export const CATALOGUE = {
  ...accounts,
  ...allowance,
  ...clubs,
  ...device,
  ...games,
  ...hopper,
  ...notices,
  ...operator,
  ...people,
  ...pool,
  ...replays,
  ...requests,
  ...spheres,
  ...tables,
  ...titles,
  ...tournaments,
  ...wordDownload,
  ...wordFiles,
  ...words,
};
