import { t } from "#i18n/macro.ts";
import { reloadAsNewest } from "../../net/updates.ts";
import { Failed } from "../../ui/states.tsx";

/** For a page that has been open since before a newer version of the rules was deployed. */
export const UnknownRules = () => (
  <Failed
    message={t`This game has newer rules than this page knows. Load the page again.`}
    retry={reloadAsNewest}
  />
);
