import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { useLoad } from "../net/use-load.ts";
import { Pending } from "./states.tsx";

interface Deferred<Props> extends FunctionComponent<Props> {
  /** Fetches it in the background, so that it shows at once, even if the network has gone by then. */
  preload(): void;
  /** A component that asks is drawn again when the code arrives. */
  hasArrived(): boolean;
}

/** A component whose code is fetched when it is first shown. A quiet one shows nothing meanwhile. */
export function deferred<Props extends object>(
  fetchModule: () => Promise<{ default: ComponentType<Props> }>,
  { quiet = false } = {},
): Deferred<Props> {
  const loaded = signal<ComponentType<Props>>();
  async function fetchOnce(): Promise<void> {
    loaded.value ??= (await fetchModule()).default;
  }
  function Component(props: Props) {
    const load = useLoad("", fetchOnce);
    const Loaded = loaded.value;
    if (Loaded) return <Loaded {...props} />;
    return quiet ? null : <Pending load={load} />;
  }
  // A failure is met again, and reported, when it is shown.
  Component.preload = () => void fetchOnce().catch(() => {});
  Component.hasArrived = () => loaded.value !== undefined;
  return Component;
}
