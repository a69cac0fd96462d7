// The real Worker, which counts D1's rows between two requests for /api/rows, and otherwise does nothing more.
import app from "./real.js";

export * from "./real.js";

let rows = null;
let isWatching = false;

function add(answer) {
  for (const { meta } of rows ? [answer].flat() : []) {
    rows.read += meta.rows_read;
    rows.written += meta.rows_written;
  }
  return answer;
}

function watch(db) {
  const [database, statement] = [db, db.prepare("SELECT 1")].map(Object.getPrototypeOf);
  for (const [prototype, name] of [
    [database, "batch"],
    [statement, "run"],
    [statement, "all"],
  ]) {
    const method = prototype[name];
    prototype[name] = function (...args) {
      return method.apply(this, args).then(add);
    };
  }
  // Drizzle selects with `raw`, which reports no counts, so each select is run once more to get them.
  const { raw } = statement;
  statement.raw = async function (...args) {
    if (rows) await this.all();
    return raw.apply(this, args);
  };
  isWatching = true;
}

export default {
  fetch(request, env, ctx) {
    if (!isWatching) watch(env.DB);
    if (new URL(request.url).pathname !== "/api/rows") return app.fetch(request, env, ctx);
    const counted = rows;
    rows = counted ? null : { read: 0, written: 0 };
    return Response.json(counted);
  },
};
