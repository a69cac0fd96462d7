// Refusals about players, their names and their devices.
export default {
  "account.browser-full": "This browser holds as many players as it can. Sign one of them out first.",
  "account.no-device": "You have no such device.",
  "account.not-in-browser": "That player is not signed in on this browser.",
  "account.unknown-token": "That token belongs to no player.",
  "account.banned": "The operator of this games room has banned you.",
  "account.no-identity": "Say who you are first: create a player, or sign in.",
  "account.no-player": "There is no such player.",
  "account.restoring": "This games room is being restored from a backup. Try again shortly.",
  "account.site-closed":
    "This games room takes new players only by invitation. Ask someone who plays here for the link to a game or a club.",
  "account.bad-push-key": "That subscription's key is not a P-256 public key.",
  "account.code-mistyped":
    "That code is mistyped. A device’s has {link} characters, and a recovery code {recovery}.",
  "account.code-unknown": "No such code was given out here. Check it for a mistyped character.",
  "account.code-used": "That code has been used. Make a new one on the other device.",
  "account.code-expired": "That code has expired. Make a new one on the other device.",
  "account.too-many-tables":
    "You have {count, plural, one {# game} other {# games}} under way. Finish or resign one first.",
  "account.nothing-to-change": "Give a `name`, `hidden` or `anyoneMayInvite`.",
  "account.name-characters": "A name cannot hold control or direction characters.",
  "account.name-empty": "A name needs at least one character.",
  "account.name-too-long": "A name can have at most {most} characters.",
  "account.name-indecent": "Please choose a name that anyone could read out.",
  "account.unknown-push-service": "That is not the address of a known push service.",
} as const;
