export default {
  "tournament.no-tournament": "There is no such tournament. Check that all of its link was copied.",
  "tournament.wrong-format":
    "{game, message} cannot be played as a {format, select, knockout {knockout} league {league} other {series}}.",
  "tournament.no-formats":
    "{game, message} cannot be played in a tournament, since it has no game for one or for two.",
  "tournament.fixed-option": "The option “{option}” cannot be chosen in a tournament.",
  "tournament.rounds-follow":
    "Only a series has a chosen number of rounds. Here it follows from how many enter.",
  "tournament.bad-start": "The start must be in the future, and within {days} days.",
  "tournament.too-many":
    "You are in {most} unfinished tournaments, which is the most. Leave or cancel one first.",
  "tournament.members-only":
    "This tournament is for the members of a club. Ask one of them for the club’s link.",
  "tournament.full": "This tournament is full, with {most} players.",
  "tournament.started": "This tournament has started, so it is too late to enter.",
  "tournament.finished": "This tournament is over.",
  "tournament.you-were-removed": "The organiser removed you from this tournament.",
  "tournament.organiser-only": "Only the tournament’s organiser can do that.",
  "tournament.too-few": "It needs at least {least} players to start, and has {count}.",
  "tournament.no-entrant": "That player is not in this tournament.",
  "tournament.round-not-under-way": "Only the round under way can be extended.",
  "tournament.bad-extension": "A round can only be made longer, and must end within {days} days.",
  "tournament.nothing-to-settle": "A series has no matches to settle.",
  "tournament.match-not-under-way": "That match is not under way.",
  "tournament.not-in-match": "That player is not in that match.",
  "tournament.too-many-rulings":
    "This tournament has been changed as often as it can be. It can still be played out, or cancelled.",
  "tournament.again-too-soon": "A tournament can be run again once it is over.",
  "tournament.again-by-outsider": "Only someone who was in this tournament can run it again.",
  "tournament.too-many-followers": "Too many people are watching this tournament. Try again later.",
  "preview.tournament-body":
    "A {game, message} {format, select, knockout {knockout} league {league} other {series}}. {status, select, open {Open the link, type a name and you are in. No sign-up.} playing {Open the link to follow it.} other {Open the link to see how it ended.}}",
} as const;
