import { formatNumber } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import type { Tally } from "./frames.ts";

function describeAccuracy({ made, tried }: Tally): string {
  const share = formatNumber(made / tried, { style: "percent" });
  return tried === 0 ? "–" : t`${share} (${made} of ${tried})`;
}

export function Summary({ names, tallies }: { names: string[]; tallies: Tally[] }) {
  const rows: [string, (tally: Tally) => string | number][] = [
    [t`Pots`, ({ pots }) => pots],
    [names.length > 1 ? t`Fouls` : t`In-offs`, ({ fouls }) => fouls],
    [t`Best run`, ({ bestRun }) => bestRun],
    [t`Accuracy`, describeAccuracy],
  ];
  return (
    <>
      <table class="pool-summary">
        <thead>
          <tr>
            <td />
            {names.map((name, seat) => (
              <th key={seat} scope="col">
                <bdi>{name}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([label, figureOf]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {tallies.map((tally, seat) => (
                <td key={seat}>{figureOf(tally)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="soft">{t`Accuracy is the share of the pots that were tried which went down. A pot’s percentage is how often a player as steady as level 4 would make it. The chart is a rough guide to who was ahead.`}</p>
    </>
  );
}
