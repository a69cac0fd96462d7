CREATE TABLE `blocks` (
	`player_id` text NOT NULL,
	`blocked_id` text NOT NULL,
	PRIMARY KEY(`player_id`, `blocked_id`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `blocks_by_blocked` ON `blocks` (`blocked_id`);--> statement-breakpoint
CREATE TABLE `club_days` (
	`club_id` text NOT NULL,
	`day` integer NOT NULL,
	`played` text NOT NULL,
	PRIMARY KEY(`club_id`, `day`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `club_invites` (
	`code` text PRIMARY KEY NOT NULL,
	`club_id` text NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `club_removals` (
	`player_id` text NOT NULL,
	`club_id` text NOT NULL,
	`invite` text NOT NULL,
	PRIMARY KEY(`player_id`, `club_id`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `club_tables` (
	`club_id` text NOT NULL,
	`created_at` integer NOT NULL,
	`table_id` text NOT NULL,
	`game` text NOT NULL,
	`player_ids` text NOT NULL,
	PRIMARY KEY(`club_id`, `created_at`, `table_id`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `club_tallies` (
	`club_id` text PRIMARY KEY NOT NULL,
	`revision` integer NOT NULL,
	`tally` text NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `clubs` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`invite` text NOT NULL,
	`created_at` integer NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `listings` (
	`audience` text NOT NULL,
	`game` text NOT NULL,
	`since` integer NOT NULL,
	`table_id` text NOT NULL,
	`host_id` text NOT NULL,
	PRIMARY KEY(`audience`, `game`, `since`, `table_id`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `listings_by_table` ON `listings` (`table_id`);--> statement-breakpoint
CREATE TABLE `members` (
	`club_id` text NOT NULL,
	`player_id` text NOT NULL,
	`alias` text NOT NULL,
	`role` text NOT NULL,
	`joined_at` integer NOT NULL,
	PRIMARY KEY(`club_id`, `player_id`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `members_by_player` ON `members` (`player_id`);--> statement-breakpoint
ALTER TABLE `players` ADD `anyone_may_invite` integer DEFAULT false NOT NULL;