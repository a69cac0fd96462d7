// Fetching Words' dictionary to a device.
export default {
  "word-download.missing": "Words needs its dictionary on this device. Download it while you have a signal.",
  "word-download.cut-short": "The dictionary did not all arrive. Check your connection, and try again.",
  "word-download.not-kept":
    "This device’s storage is full or blocked, so the dictionary will last only until you close this page.",
} as const;
