const CROCKFORD = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const encoder = new TextEncoder();

const randomBytes = (count: number) => crypto.getRandomValues(new Uint8Array(count));
const toHex = (bytes: Uint8Array) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
const toCode = (bytes: Uint8Array) => Array.from(bytes, (byte) => CROCKFORD[byte % 32]).join("");

/** Characters of Crockford's base 32, five bits each. */
export const randomCode = (length: number): string => toCode(randomBytes(length));

/** 256 bits as hex, for seeds, tokens and keys. */
export const randomSecret = (): string => toHex(randomBytes(32));

/** A code as a person may type it, in its one true spelling; null if it cannot be one of this length. */
export function readCode(typed: string, length: number): string | null {
  const code = typed
    .toUpperCase()
    .replace(/[\s\p{P}]/gu, "")
    .replaceAll("O", "0")
    .replace(/[IL]/g, "1");
  return code.length === length && [...code].every((letter) => CROCKFORD.includes(letter)) ? code : null;
}

export async function sha256(text: string): Promise<string> {
  return toHex(new Uint8Array(await crypto.subtle.digest("SHA-256", encoder.encode(text))));
}

async function hmac(key: string, parts: unknown[]): Promise<Uint8Array> {
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const secret = await crypto.subtle.importKey("raw", encoder.encode(key), algorithm, false, ["sign"]);
  return new Uint8Array(await crypto.subtle.sign("HMAC", secret, encoder.encode(JSON.stringify(parts))));
}

/** A code that is always the same for these parts, and cannot be guessed without the key. */
export const keyedCode = async (key: string, parts: unknown[], length: number): Promise<string> =>
  toCode((await hmac(key, parts)).subarray(0, length));

export const keyedSecret = async (key: string, parts: unknown[]): Promise<string> =>
  toHex(await hmac(key, parts));
