import type { Player } from "#api";
import { preference } from "../ui/storage.ts";

/** Who the server last said was playing. It serves while the server cannot be reached. */
export const lastPlayer = preference<Player | null>("last-player", null);
