// Refusals that only the operator meets.
export default {
  "operator.off": "The operator's page is off, since ADMIN_TOKEN is not set.",
  "operator.needs-token": "This needs the operator's token.",
  "operator.wrong-token": "That is not the operator's token.",
  "operator.no-part": "A backup has no such part.",
  "operator.no-zone": 'There is no time zone called "{zone}". Use a name such as Europe/London.',
  "operator.no-entry": "That player has no entry on this board.",
  "operator.not-restoring": "No restore is under way.",
  "operator.backup-too-new": "That backup is from a newer Parlour. Upgrade this install first.",
  "operator.other-restore":
    "This install is part way through restoring a different backup. Finish that one, or use a new install.",
  "operator.not-empty": "This install has players. A backup can be restored only into an empty one.",
  "operator.already-restored":
    "That backup has already been restored here in full. To go back to it, restore it into a new install.",
  "operator.wrong-step": "Step {step} is next.",
  "operator.unreadable-table": "Table {table} cannot be read by this release: {detail}",
  "operator.unreadable-tournament": "Tournament {tournament} in this backup cannot be read: {detail}",
  "operator.damaged-table":
    "Table {table} is damaged, and cannot be backed up. Remove it on the operator's page, and try again.",
  "operator.still-mending": "The restore is still counting games. Ask again to carry on.",
  "operator.bad-word": "A word has 3 or more lower-case letters, with a u after each q, and fits on a board.",
} as const;
