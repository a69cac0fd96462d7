// The real Worker, with a count of the requests that it and its objects take and the rows that they write. They share one isolate locally.
import { hurry } from "./hurry.js";
import app, { Courier, Matchmaker, Meter, Table as RealTable, Tournament as RealTournament } from "./real.js";

const written = { objects: 0, d1: 0 };
const requests = { worker: 0, objects: 0, tableAlarms: 0, mostInStep: 0 };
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

function watchStorage({ storage }) {
  watch(storage.sql, "exec", (cursor) => (written.objects += cursor.rowsWritten));
  watch(storage.kv, "put", () => written.objects++);
  for (const name of ["setAlarm", "deleteAlarm"]) watch(storage, name, () => written.objects++);
}

export class Table extends RealTable {
  constructor(ctx, env) {
    super(ctx, env);
    watchStorage(ctx);
  }

  alarm() {
    requests.objects++;
    requests.tableAlarms++;
    return super.alarm();
  }
}

/** The bindings, counting each call to a table and each query or batch. */
function countingCalls(env, add) {
  const counted =
    (target, name, count) =>
    (...args) => {
      add(count(...args));
      return target[name](...args);
    };
  return {
    ...env,
    TABLES: { getByName: counted(env.TABLES, "getByName", () => 1) },
    DB: {
      // A statement may be prepared once and run many times.
      prepare: (sql) =>
        Object.assign(env.DB.prepare(sql), { bind: counted(env.DB.prepare(sql), "bind", () => 1) }),
      batch: counted(env.DB, "batch", ({ length }) => 1 - length),
    },
  };
}

export class Tournament extends RealTournament {
  #made;

  constructor(ctx, env) {
    const made = { calls: 0 };
    super(
      ctx,
      countingCalls(env, (count) => (made.calls += count)),
    );
    this.#made = made;
    watchStorage(ctx);
  }

  /** Its steps come one at a time, so the calls since the last one ended are this one's. */
  #noteCalls = () => {
    requests.mostInStep = Math.max(requests.mostInStep, this.#made.calls);
    this.#made.calls = 0;
  };

  join(asker) {
    return super.join(asker).finally(this.#noteCalls);
  }

  start(asker) {
    return super.start(asker).finally(this.#noteCalls);
  }

  alarm() {
    requests.objects++;
    return super.alarm().finally(this.#noteCalls);
  }

  nextAlarm() {
    return this.ctx.storage.getAlarm();
  }
}

export { Courier, Matchmaker, Meter };

export default {
  async fetch(request, env, ctx) {
    watch(env.DB, "batch", countD1);
    for (const name of ["run", "all"]) watch(env.DB.prepare("SELECT 1"), name, countD1);
    watch(env.TABLES, "getByName", () => requests.objects++);
    const { pathname, searchParams } = new URL(request.url);
    if (pathname === "/api/requests") return Response.json(requests);
    if (pathname === "/api/alarm")
      return Response.json(await env.TOURNAMENTS.getByName(searchParams.get("id")).nextAlarm());
    if (pathname !== "/api/written") requests.worker++;
    if (pathname === "/api/hurry") hurry();
    return ["/api/written", "/api/hurry"].includes(pathname)
      ? Response.json(written)
      : app.fetch(request, env, ctx);
  },
};
