import { extractor } from "@lingui/cli/api";
import { defineConfig } from "@lingui/conf";
import { formatter } from "@lingui/format-po";
import { codedMessages } from "./scripts/build/coded-messages.ts";
import { LANGUAGE_CODES } from "./worker/messages/languages.ts";

export default defineConfig({
  sourceLocale: "en",
  locales: LANGUAGE_CODES,
  catalogs: [
    {
      path: "<rootDir>/client/i18n/catalogues/{locale}",
      include: ["<rootDir>/client", "<rootDir>/worker/messages/en"],
      // What only the operator reads stays in English.
      exclude: ["**/public/**", "**/admin/**", "**/pages/admin.tsx", "**/en/{operator,word-files}.ts"],
    },
  ],
  format: formatter({ lineNumbers: false }),
  extractors: [codedMessages, extractor],
  macro: { corePackage: ["#i18n/macro.ts"], jsxPackage: ["#i18n/macro.ts"] },
  runtimeConfigModule: { i18n: ["#i18n/i18n.ts", "i18n"], Trans: ["#i18n/rich-text.tsx", "RichText"] },
});
