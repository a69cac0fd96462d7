let art: typeof import("./art.ts") | undefined;

/** A tower cannot be played without its art, so this rejects if that does not arrive. */
export async function loadClimbArt(): Promise<true> {
  art = await import("./art.ts");
  return true;
}

/** Undefined until it has arrived. */
export const climbArt = () => art;
