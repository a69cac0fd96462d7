// Refusals about inviting people, and about the lobby.
export default {
  "people.invite-yourself": "You cannot invite yourself.",
  "people.invite-twice": "A player can be invited to only one seat at a table.",
  "people.banned": "{name} can no longer play here.",
  "people.blocks-you": "{name} is not taking invitations from you.",
  "people.you-blocked": "You have blocked {name}. Unblock them on your page first.",
  "people.stranger":
    "{name} takes invitations only from past opponents and fellow members. You can send them a table’s link.",
  "people.too-many-to-one": "{name} has yet to answer {most} of your invitations. Wait, or withdraw one.",
  "people.too-many-invitations": "You can have {most} invitations waiting at once. Withdraw some first.",
  "people.block-yourself": "You cannot block yourself.",
  "people.too-many-blocks": "You can block at most {most} players.",
  "lobby.off": "This games room has no lobby.",
  "lobby.no-open-seat": "Only a table with an open seat can be listed.",
  "lobby.host-lists": "Only the host can list a table.",
  "lobby.too-many-listed": "You have {most} tables listed already. Wait for someone, or cancel one.",
} as const;
