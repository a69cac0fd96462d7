// The codes that only the server gives. Each game adds its own.
import accounts from "#messages/en/accounts.ts";
import clubs from "#messages/en/clubs.ts";
import games from "#messages/en/games.ts";
import people from "#messages/en/people.ts";
import requests from "#messages/en/requests.ts";
import tables from "#messages/en/tables.ts";
import tournaments from "#messages/en/tournaments.ts";

export default { ...accounts, ...clubs, ...games, ...people, ...requests, ...tables, ...tournaments };
