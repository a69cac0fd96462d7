// The real Worker, with its clock `globalThis.clockAhead` milliseconds fast. Alarms still go by the machine's clock.
import app, { Table as RealTable, Tournament as RealTournament } from "./real.js";

export * from "./real.js";
export default app;

const { now } = Date;
const ahead = () => globalThis.clockAhead ?? 0;
Date.now = () => now() + ahead();

let isPatched = false;

const withClock = (Real) =>
  class extends Real {
    constructor(ctx, env) {
      const storage = Object.getPrototypeOf(ctx.storage);
      const { setAlarm, getAlarm } = storage;
      if (!isPatched) {
        storage.setAlarm = function (at) {
          return setAlarm.call(this, at - ahead());
        };
        storage.getAlarm = async function () {
          const at = await getAlarm.call(this);
          return at && at + ahead();
        };
      }
      isPatched = true;
      super(ctx, env);
    }
  };

export const Table = withClock(RealTable);
export const Tournament = withClock(RealTournament);
