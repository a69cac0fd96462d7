CREATE TABLE `ladder` (
	`player_id` text NOT NULL,
	`game` text NOT NULL,
	`level` integer NOT NULL,
	PRIMARY KEY(`player_id`, `game`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `streaks` (
	`player_id` text NOT NULL,
	`board` text NOT NULL,
	`last_day` integer NOT NULL,
	`length` integer NOT NULL,
	PRIMARY KEY(`player_id`, `board`)
) WITHOUT ROWID;
--> statement-breakpoint
ALTER TABLE `scores` ADD `day` integer;