import { t } from "#i18n/macro.ts";

const Credits = () => (
  <>
    <p>{t`The rabbit, its three worlds, its sounds and its two tunes were all made for Parlour.`}</p>
    <p>{t`The idea comes from a freeware game of 2005, which is credited in Parlour’s documentation.`}</p>
    <p class="soft">{t`Every picture is drawn and every sound is synthesised on your device, as you play.`}</p>
  </>
);

export default Credits;
