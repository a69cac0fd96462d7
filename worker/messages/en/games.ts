// What several games say alike.
export default {
  "game.finished": "This game is over.",
  "game.already-closed": "This table is already closed.",
  "game.host-closes": "Only the host can close the table before everyone seated has played.",
  "game.former-player": "Former player",
  "game.computer": "Computer",
  "game.on-device": "This game is played on this device alone.",
  "game.not-your-seat": "That is not your seat.",
  "game.stale-version": "The game has moved on since you chose that move.",
} as const;
