// Failures that a page finds for itself, with no answer from the server to go by.
export default {
  "device.offline": "The games room cannot be reached. Check your connection.",
  "device.fault": "Something went wrong on this page. Your games are safe. Reloading it may help.",
  "device.no-cookies":
    "This browser is blocking cookies, and one is needed to keep your seat. Allow them for this site, or open the link in another browser.",
  "device.signed-out": "This device has been signed out.",
  "device.no-answer": "The games room is not answering. Try again shortly.",
  "device.too-fast": "Too much is being asked from this network. Try again in a moment.",
  "device.quota":
    "This games room has used its free allowance for today. Your games are safe, and it opens again at {time}.",
  "device.notices-refused": "Notices were not allowed.",
  "device.no-push-service": "This browser could not reach its notice service.",
} as const;
