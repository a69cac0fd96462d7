import { t } from "#i18n/macro.ts";

/** An iPhone or iPad, which offers Web Push only to a site that has been added to its Home Screen. */
export const needsHomeScreen = (): boolean =>
  "standalone" in navigator && navigator.maxTouchPoints > 0 && !("PushManager" in window);

/** An iPad calls itself a Mac, and gives only Safari's version, which is the system's. */
function isBefore(major: number, minor: number): boolean {
  const found = /(?:CPU (?:iPhone )?OS |Version\/)(\d+)[._](\d+)/.exec(navigator.userAgent);
  return found !== null && (Number(found[1]) - major || Number(found[2]) - minor) < 0;
}

export const isTooOldForNotices = (): boolean => isBefore(16, 4);

export function homeScreenAdvice(): string {
  if (isTooOldForNotices()) return t`On an iPhone or iPad, notices need iOS 16.4 or later.`;
  return isBefore(17, 2)
    ? t`Notices need the Home Screen: press Share, then Add to Home Screen. Before iOS 17.2 it opens signed out, so first get a recovery code under You, to sign in with there.`
    : t`On an iPhone or iPad, notices need the Home Screen: press Share, then Add to Home Screen.`;
}
