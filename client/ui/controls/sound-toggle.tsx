import { t } from "#i18n/macro.ts";
import { soundOn } from "../sound.ts";
import { Toggle } from "./fields.tsx";

export const SoundToggle = () => (
  <Toggle
    label={t`Sound`}
    value={soundOn.value}
    onChange={(on) => {
      soundOn.value = on;
    }}
  />
);
