import { useEffect, useState } from "preact/hooks";
import { whenOutageEnds } from "./outage.ts";

export interface Load<T> {
  value?: T;
  error?: unknown;
  /** Loads again, and keeps showing what it has meanwhile. */
  reload(): void;
}

/** Runs `load` now and whenever `key` changes. An answer to an earlier key is never shown, and is given to `discard`. */
export function useLoad<T>(key: string, load: () => Promise<T>, discard?: (value: T) => void): Load<T> {
  const [attempt, setAttempt] = useState(0);
  const [got, setGot] = useState<{ key: string; value?: T; error?: unknown }>({ key });
  useEffect(() => {
    let wanted = true;
    const loading = load();
    loading.then(
      (value) => wanted && setGot({ key, value }),
      (error) => wanted && setGot((old) => ({ ...(old.key === key && old), key, error })),
    );
    return () => {
      wanted = false;
      loading.then(discard, () => {});
    };
  }, [key, attempt]);
  const reload = () => setAttempt((count) => count + 1);
  useEffect(() => (got.error ? whenOutageEnds(reload) : undefined), [got.error]);
  return { ...(got.key === key && got), reload };
}
