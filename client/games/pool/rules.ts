// The only file that hands rules to Pool's screens. They are given the version that their table began with.

import { mayPass, mayRerack } from "#games/pool/frame.ts";
import { clearance } from "#games/pool/physics/clearance.ts";
import { spinAfter } from "#games/pool/physics/motion.ts";
import { isInZone, withWhiteInHand, zoneOf } from "#games/pool/placing.ts";
import { checkPosition, isOnTable, isRacked, overlaps } from "#games/pool/position.ts";
import { address, pottedIn, shoot } from "#games/pool/shot.ts";
import { allowedFirst, mustCallPocket } from "#games/pool/targets.ts";

export type { Call, Foul } from "#games/pool/frame.ts";
export type { Zone } from "#games/pool/placing.ts";
export type { Glimpse } from "#games/pool/rules.ts";
export type { Address, Declared, Played, Shot } from "#games/pool/shot.ts";

/** What a table's page needs to aim and to show a shot. The referee follows, since it is first wanted after one. */
const first = {
  game: { rules: 1 },
  loadReferee: () => import("#games/pool/rules.ts").then(({ pool, nextView }) => ({ game: pool, nextView })),

  allowedFirst,
  mayPass,
  mayRerack,
  mustCallPocket,

  address,
  clearance,
  shoot,
  pottedIn,
  spinAfter,

  checkPosition,
  isInZone,
  isOnTable,
  isRacked,
  overlaps,
  withWhiteInHand,
  zoneOf,
};

export type PoolRules = typeof first;

/** The newest first. */
export const versions: [PoolRules, ...PoolRules[]] = [first];

export type WholeRules = Omit<PoolRules, "game"> & Awaited<ReturnType<PoolRules["loadReferee"]>>;

const whole = async (rules: PoolRules): Promise<WholeRules> => ({ ...rules, ...(await rules.loadReferee()) });

/** For playing or replaying a game on the device. */
export async function loadVersions(): Promise<[WholeRules, ...WholeRules[]]> {
  const [newest, ...older] = versions;
  const [loaded] = await Promise.all([
    Promise.all([whole(newest), ...older.map(whole)]),
    import("./refusals.ts"),
  ]);
  return loaded;
}
