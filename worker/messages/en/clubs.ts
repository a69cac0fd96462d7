export default {
  "club.no-club": "There is no such club, or you are not in it. To join one, ask a member for its link.",
  "club.no-member": "That player is not in this club.",
  "club.owners-only": "Only an owner of the club can do that.",
  "club.too-many": "You are in {most} clubs, which is the most. Leave one first.",
  "club.full": "That club is full, with {most} members.",
  "club.link-unknown": "No club has that link. Check that all of it was copied.",
  "club.link-replaced": "That club’s link has been replaced. Ask a member for the new one.",
  "club.closed": "That club has closed.",
  "club.you-were-removed": "You were removed from that club, so this link will not let you back in.",
  "preview.club": "{name} invites you to join {club}",
  "preview.club-body": "Open the link, type a name and you are in. No sign-up.",
} as const;
