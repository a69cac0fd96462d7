// Who, besides those with its link, is shown a table's open seats.
import type { OwnClub } from "#api";
import { isolate } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { Select } from "../ui/controls/fields.tsx";
import { hasLobby } from "../ui/site.ts";

/** Or a club's id. */
export type Audience = "link" | "anyone" | (string & {});

export const listingFor = (audience: Audience): { listed: boolean; club?: string } =>
  audience === "link" || audience === "anyone"
    ? { listed: audience === "anyone" }
    : { listed: true, club: audience };

export function describeAudience(audience: Audience, clubs: OwnClub[]): string {
  if (audience === "link") return t`Whoever has the link`;
  if (audience === "anyone") return t`Anyone, in the lobby`;
  const club = isolate(clubs.find(({ id }) => id === audience)?.name ?? "");
  return club ? t`Members of ${club}` : t`Members of your club`;
}

interface Props {
  clubs: OwnClub[];
  value: Audience;
  onChange(audience: Audience): void;
}

export function AudienceChoice({ clubs, value, onChange }: Props) {
  const audiences = new Set([
    "link",
    ...clubs.map(({ id }) => id),
    ...(hasLobby.value ? ["anyone"] : []),
    value,
  ]);
  return (
    audiences.size > 1 && (
      <Select
        label={t`Open seats are for`}
        value={value}
        choices={[...audiences].map((audience) => [audience, describeAudience(audience, clubs)])}
        onChange={onChange}
      />
    )
  );
}
