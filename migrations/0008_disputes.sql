CREATE TABLE `disputes` (
	`player_id` text NOT NULL,
	`word` text NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`player_id`, `word`)
) WITHOUT ROWID;
