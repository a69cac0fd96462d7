import type { LucideIcon } from "lucide-preact";
import type { Commands } from "./commands.ts";

interface Props {
  label: string;
  Icon: LucideIcon;
  run: Commands["shoot"];
  look?: string;
  /** Shown under the icon: the label, or a part of it. */
  caption?: string | undefined;
}

export const Tool = ({ label, Icon, run, look = "", caption }: Props) => (
  <button
    type="button"
    class={`button icon pool-tool ${look}`}
    aria-label={label}
    title={label}
    disabled={!run}
    onClick={run ? () => run(false) : undefined}
  >
    <Icon />
    {caption}
  </button>
);
