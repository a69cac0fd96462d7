CREATE TABLE `entries` (
	`player_id` text NOT NULL,
	`finished_at` integer NOT NULL,
	`tournament_id` text NOT NULL,
	PRIMARY KEY(`player_id`, `finished_at`, `tournament_id`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `entries_by_tournament` ON `entries` (`tournament_id`);--> statement-breakpoint
CREATE TABLE `tournaments` (
	`id` text PRIMARY KEY NOT NULL,
	`club_id` text,
	`winner_id` text,
	`finished_at` integer NOT NULL,
	`summary` text NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `tournaments_by_club` ON `tournaments` (`club_id`,`finished_at`) WHERE club_id IS NOT NULL;--> statement-breakpoint
CREATE INDEX `tournaments_by_winner` ON `tournaments` (`winner_id`,`finished_at`) WHERE winner_id IS NOT NULL;