// The real Worker, with a count of the rows that it and all its objects write. They share one isolate locally.
import { hurry } from "./hurry.js";
import app, { Courier, Matchmaker, Meter, Table as RealTable } from "./real.js";

const written = { objects: 0, d1: 0 };
const patched = new Set();

function watch(object, name, count) {
  const prototype = Object.getPrototypeOf(object);
  const method = prototype[name];
  if (patched.has(method)) return;
  prototype[name] = function (...args) {
    const answer = method.apply(this, args);
    count(answer);
    return answer;
  };
  patched.add(prototype[name]);
}

const countD1 = (answer) =>
  answer.then(
    (results) => {
      for (const { meta } of [results].flat()) written.d1 += meta.rows_written;
    },
    () => {},
  );

export class Table extends RealTable {
  constructor(ctx, env) {
    super(ctx, env);
    watch(ctx.storage.sql, "exec", (cursor) => (written.objects += cursor.rowsWritten));
    watch(ctx.storage.kv, "put", () => written.objects++);
    for (const name of ["setAlarm", "deleteAlarm"]) watch(ctx.storage, name, () => written.objects++);
  }
}

export { Courier, Matchmaker, Meter };

export default {
  fetch(request, env, ctx) {
    watch(env.DB, "batch", countD1);
    for (const name of ["run", "all"]) watch(env.DB.prepare("SELECT 1"), name, countD1);
    const { pathname } = new URL(request.url);
    if (pathname === "/api/hurry") hurry();
    return ["/api/written", "/api/hurry"].includes(pathname)
      ? Response.json(written)
      : app.fetch(request, env, ctx);
  },
};
