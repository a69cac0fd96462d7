import type { Challenge } from "#api";
import type { Language } from "#games/contract/languages.ts";
import { formatDay } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { dayOf, isoDate } from "#lib/time.ts";
import { api } from "../../net/api.ts";
import { useLoad } from "../../net/use-load.ts";
import { Select } from "../../ui/controls/fields.tsx";

const DAYS_OFFERED = 30;

type Today = Pick<Challenge, "status"> & { date?: string };

const UNKNOWN: Today = { status: "new" };

async function findToday(game: string, language: Language): Promise<Today> {
  const { date, challenges } = await api("GET /today", { query: { language } });
  return { ...UNKNOWN, ...challenges.find((one) => one.game === game), date };
}

/** Whether today's one attempt has been used. It is undefined while that is being looked up. */
export function useToday(game: string, isDaily: boolean, language: Language = "en"): Today | undefined {
  const { value } = useLoad(`${isDaily} ${language}`, async () =>
    isDaily ? findToday(game, language).catch(() => UNKNOWN) : UNKNOWN,
  );
  return isDaily ? value : UNKNOWN;
}

interface Props {
  today: string;
  /** Undefined for today, whichever that is by the time that the player starts. */
  value: string | undefined;
  onChange(date: string | undefined): void;
}

export function DayChoice({ today, ...props }: Props) {
  const earlier = Array.from({ length: DAYS_OFFERED }, (_, i) => isoDate(dayOf(Date.parse(today)) - i - 1));
  const choices = [
    [undefined, t`Today`] as const,
    ...earlier.map((date) => [date, formatDay(date)] as const),
  ];
  return <Select label={t`Day`} choices={choices} {...props} />;
}
