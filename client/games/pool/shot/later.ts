/** Undefined until it has arrived. A shot can be played without it, and the referee's box still gives the call. */
export let commentary: typeof import("./commentary.ts") | undefined;

/** Fetches it in the background, while the first shot is being aimed. */
export async function loadCommentary(): Promise<void> {
  commentary ??= await import("./commentary.ts").catch(() => undefined);
}

/** At once if it has arrived, and otherwise when it does. */
export function withCommentary(use: (loaded: NonNullable<typeof commentary>) => void): void {
  if (commentary) use(commentary);
  else void loadCommentary().then(() => commentary && use(commentary));
}
