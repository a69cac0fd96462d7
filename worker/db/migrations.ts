import tables from "../../migrations/0000_tables.sql";
import wordChanges from "../../migrations/0001_word_changes.sql";
import devicesAndNotices from "../../migrations/0002_devices_and_notices.sql";
import ratingsAndOperator from "../../migrations/0003_ratings_and_operator.sql";
import noticeFailures from "../../migrations/0004_notice_failures.sql";
import clubsAndPeople from "../../migrations/0005_clubs_and_people.sql";
import tournaments from "../../migrations/0006_tournaments.sql";
import daysAndLadder from "../../migrations/0007_days_and_ladder.sql";
import disputes from "../../migrations/0008_disputes.sql";
import noticeLanguage from "../../migrations/0009_notice_language.sql";
import listingLanguage from "../../migrations/0010_listing_language.sql";

/** Every file in migrations/, in order. They only ever add. */
export const migrations: Record<string, string> = {
  "0000_tables.sql": tables,
  "0001_word_changes.sql": wordChanges,
  "0002_devices_and_notices.sql": devicesAndNotices,
  "0003_ratings_and_operator.sql": ratingsAndOperator,
  "0004_notice_failures.sql": noticeFailures,
  "0005_clubs_and_people.sql": clubsAndPeople,
  "0006_tournaments.sql": tournaments,
  "0007_days_and_ladder.sql": daysAndLadder,
  "0008_disputes.sql": disputes,
  "0009_notice_language.sql": noticeLanguage,
  "0010_listing_language.sql": listingLanguage,
};
