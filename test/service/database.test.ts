import { reset } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { is } from "drizzle-orm";
import { getTableConfig, SQLiteTable } from "drizzle-orm/sqlite-core";
import { expect, test } from "vitest";
import { migrate } from "../../worker/db/migrate.ts";
import { migrations } from "../../worker/db/migrations.ts";
import * as schema from "../../worker/db/schema.ts";
import { stranger } from "./client.ts";

const files = Object.keys(import.meta.glob("../../migrations/*.sql")).map((path) => path.split("/").at(-1));
const rows = async (query) => (await env.DB.prepare(query).all()).results;
const ledger = async () => (await rows("SELECT name FROM d1_migrations ORDER BY id")).map(({ name }) => name);

test("twenty simultaneous first requests to an empty database migrate it once", async () => {
  expect(await rows("SELECT name FROM sqlite_master WHERE name = 'players'")).toEqual([]);
  const answers = await Promise.all(
    Array.from({ length: 20 }, () => stranger.post("/players", { name: "Ann" })),
  );
  expect(answers.map(({ status }) => status)).toEqual(Array(20).fill(201));
  expect(await ledger()).toEqual(files);
});

test("the Worker lists every migration, and none drops anything", () => {
  expect(Object.keys(migrations)).toEqual(files);
  expect(Object.values(migrations).join()).not.toMatch(/DROP TABLE|DROP COLUMN|REFERENCES/i);
});

test("the migrations build the tables that Drizzle describes, all without rowids", async () => {
  await reset();
  await migrate(env.DB);
  for (const { name, columns } of Object.values(schema)
    .filter((table) => is(table, SQLiteTable))
    .map(getTableConfig)) {
    const built = await rows(`SELECT name FROM pragma_table_info('${name}')`);
    expect(
      built.map((column) => column.name),
      name,
    ).toEqual(columns.map((column) => column.name));
    expect((await rows(`SELECT sql FROM sqlite_master WHERE name = '${name}'`))[0].sql).toMatch(
      /WITHOUT ROWID$/,
    );
  }
});
