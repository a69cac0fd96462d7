import { plural, t } from "#i18n/macro.ts";
import { useAction } from "../../net/use-action.ts";
import { useLoad } from "../../net/use-load.ts";
import { Select } from "../../ui/controls/fields.tsx";
import { Pending } from "../../ui/states.tsx";
import { act, read } from "./operator.ts";

const MULTIPLES = [1, 2, 5, 10, 100];

const describe = (multiple: number) => plural(multiple, { 1: "The usual", other: "# times the usual" });

export function Allowance() {
  const load = useLoad("", () => read("GET /admin/allowance"));
  const { run } = useAction();
  if (!load.value) return <Pending load={load} />;
  const { multiple } = load.value;
  const choices = [...new Set([...MULTIPLES, multiple])].sort((a, b) => a - b);
  return (
    <Select
      label={t`Daily allowance`}
      hint={t`The usual is about 3,000 moves for a player, and six times that for a network. On the Free plan, raising it lets fewer people spend the whole day.`}
      choices={choices.map((one) => [one, describe(one)])}
      value={multiple}
      onChange={(chosen) =>
        run(() => act("PUT /admin/allowance", { json: { multiple: chosen } }).finally(load.reload))
      }
    />
  );
}
