import { deferred } from "../../../ui/deferred.tsx";

/** Both the review and the screen before a round offer it. */
export const PastRounds = deferred(() => import("./lists/past-rounds.tsx"));
