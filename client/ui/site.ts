import { signal } from "@preact/signals";
import type { Site } from "#api";
import { ApiError, api } from "../net/api.ts";
import { preference } from "./storage.ts";

/** What the operator calls this install. It is remembered, so that the name does not flicker on each load. */
export const siteName = preference("site", "Parlour");

export const hasLobby = preference("lobby", true);

/** What the server said, if it is shut for a restore. Until that ends, it cannot even say who is playing. */
export const shutBecause = signal<string | null>(null);

export function noteSite({ name, lobby }: Site): void {
  siteName.value = name;
  hasLobby.value = lobby;
}

export function noteIfShut(error: unknown): void {
  if (error instanceof ApiError && error.reason === "account.restoring") shutBecause.value = error.message;
}

export const loadSite = (): Promise<void> => api("GET /site").then(noteSite, noteIfShut);
