/** Where the build puts the dictionary for devices, gzipped, and a `Download` that describes it. */
export const DOWNLOAD_PATH = "word-lists/en.bin";
export const DOWNLOAD_FACTS_PATH = "word-lists/en.json";

export interface Download {
  bytes: number;
  /** It changes whenever the words do. */
  edition: string;
}
