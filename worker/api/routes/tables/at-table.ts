import { z } from "zod";
import { readCode } from "#lib/codes.ts";
import type { Remote } from "#lib/remote.ts";
import type { Result } from "#lib/result.ts";
import { callTable } from "../../../table/call.ts";
import { NO_TABLE } from "../../../table/model/refusals.ts";
import { TABLE_ID_LENGTH, tableView } from "../../../table/protocol.ts";
import type { Table } from "../../../table/table.ts";
import type { Context } from "../../context.ts";
import { answers, signedIn } from "../../describe.ts";
import { fail, unwrap } from "../../errors.ts";

export const tableParams = z.object({
  id: z.string().describe("In any letter case, with spaces or dashes, O for 0, and I or L for 1."),
});

export const tableIdOf = (c: Context): string =>
  readCode(c.req.param("id") ?? "", TABLE_ID_LENGTH) ?? fail(NO_TABLE);

/** Asks the table named in the path, and ends the request if it refuses. */
export async function atTable<T>(c: Context, call: (table: Remote<Table>) => Promise<Result<T>>): Promise<T> {
  return unwrap(await callTable(c.env, tableIdOf(c), call));
}

/** A seated player's request that answers with the table. */
export const action = { method: "post", security: signedIn, responses: answers(tableView) } as const;

export const afterQuery = z.object({
  after: z.coerce.number().int().min(0).default(0).describe("How many to skip."),
});

export const briefQuery = z.object({
  brief: z.enum(["true", "false"]).optional().describe("Leaves a game's earlier rounds out of `state`."),
  screen: z.string().max(32).optional().describe("A big screen's key. You are then shown as having no seat."),
});
