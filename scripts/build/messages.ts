import { hash } from "node:crypto";
import { type NodePath, type PluginObj, transformAsync, types } from "@babel/core";
import macros from "@lingui/babel-plugin-lingui-macro";
import { getConfig } from "@lingui/conf";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import type { Plugin, Rolldown } from "vite";
import { inLanguage, LANGUAGE_CODES } from "#messages/languages.ts";
import { ROOT } from "../project.ts";
import { readCatalogue, serversShare, type Texts } from "./catalogues.ts";
import { codedMessages } from "./coded-messages.ts";

/** What to put in the code for a message: its compiled form, or only its text if it is `plain`. */
type Replace = (id: string, english: string, plain?: boolean) => types.Expression;

/** A mark is a name, which the minifier can neither change nor join to a string. */
const MARK = /__message_\w{12}/g;

const nameOf = ({ key }: types.ObjectProperty) =>
  types.isStringLiteral(key) ? key.value : types.isIdentifier(key) ? key.name : "";

function replaceCoded(property: NodePath<types.ObjectProperty>, replace: Replace): void {
  const { node } = property;
  if (types.isStringLiteral(node.value)) node.value = replace(nameOf(node), node.value.value);
  property.skip();
}

/** Lingui's macros leave `{id, message}`, marked with a comment. Nothing looks the id up, so it is dropped. */
function replaceMarked({ node, parentPath }: NodePath<types.ObjectExpression>, replace: Replace): void {
  if (!node.leadingComments?.some(({ value }) => value.includes("i18n"))) return;
  const properties = node.properties.filter((one) => types.isObjectProperty(one));
  const [id, message] = ["id", "message"].map((name) => properties.find((one) => nameOf(one) === name));
  if (!types.isStringLiteral(id?.value) || !types.isStringLiteral(message?.value)) return;
  const [key, english] = [id.value.value, message.value.value];
  const isSaid =
    parentPath.isCallExpression() &&
    types.isMemberExpression(parentPath.node.callee) &&
    types.isIdentifier(parentPath.node.callee.property, { name: "_" });
  if (isSaid && !english.includes("{")) parentPath.replaceWith(replace(key, english, true));
  else {
    message.value = replace(key, english);
    node.properties = node.properties.filter((one) => one !== id);
  }
}

const replaceMessages = (isCoded: boolean, replace: Replace): PluginObj => ({
  visitor: {
    Program: {
      exit: (program) =>
        program.traverse(
          isCoded
            ? { ObjectProperty: (path) => replaceCoded(path, replace) }
            : { ObjectExpression: (path) => replaceMarked(path, replace) },
        ),
    },
  },
});

/**
 * Expands Lingui's macros, and compiles each message where it stands, so that a screen's script carries its own words
 * and the browser needs no catalogue and no parser. The client is bundled once, with a mark for each message, and
 * then written out once for each language. Without a build there is one language, which PARLOUR_LANGUAGE names.
 */
export function messages(): Plugin {
  const expand = [macros, { linguiConfig: getConfig({ cwd: ROOT }), descriptorFields: "message" }];
  const served = process.env.PARLOUR_LANGUAGE ?? "en";
  const catalogues = new Map<string, Texts>();
  /** The compiled text of each mark, as JSON, by language. */
  const marked = new Map<string, Record<string, string>>();

  function compile(language: string, id: string, english: string, plain = false) {
    const compiled = compileMessageOrThrow(catalogues.get(language)?.[id] ?? english);
    return plain ? compiled.join("") : compiled;
  }

  const inline: Replace = (...message) => types.valueToNode(compile(served, ...message));

  /** The mark follows from every language's text, so a script's hash changes when any of them does. */
  const mark: Replace = (...message) => {
    const texts = LANGUAGE_CODES.map((language) => [language, JSON.stringify(compile(language, ...message))]);
    const name = `__message_${hash("sha256", JSON.stringify(texts)).slice(0, 12)}`;
    marked.set(name, Object.fromEntries(texts));
    return types.identifier(name);
  };

  function word(code: string, language: string, bundle: Rolldown.OutputBundle): string {
    return code
      .replace(/assets\/[\w.-]+\.js/g, (file) =>
        bundle[file]?.type === "chunk" ? inLanguage(file, language) : file,
      )
      .replace(MARK, (name) => marked.get(name)?.[language] ?? name);
  }

  return {
    name: "messages",
    enforce: "pre",
    async buildStart() {
      for (const language of LANGUAGE_CODES)
        if (language !== "en") catalogues.set(language, await readCatalogue(language));
    },
    transformIndexHtml: (html, { server }) => (server ? html.replace('lang="en"', `lang="${served}"`) : html),
    async transform(source, filename) {
      const isBuild = this.environment.mode === "build";
      // Tests read the codes' files as the server does.
      const isCoded = (isBuild || served !== "en") && codedMessages.match(filename);
      if (!isCoded && !source.includes('from "#i18n/macro.ts"')) return null;
      const replace = replaceMessages(isCoded, isBuild ? mark : inline);
      const result = await transformAsync(source, {
        filename,
        babelrc: false,
        configFile: false,
        sourceMaps: true,
        parserOpts: { plugins: filename.endsWith("x") ? ["typescript", "jsx"] : ["typescript"] },
        plugins: isCoded ? [replace] : [expand, replace],
      });
      return result?.code ? { code: result.code, map: result.map } : null;
    },
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const emit = (fileName: string, source: string) => this.emitFile({ type: "asset", fileName, source });
        for (const file of Object.values(bundle)) {
          if (file.type !== "chunk") continue;
          for (const language of catalogues.keys())
            emit(inLanguage(file.fileName, language), word(file.code, language, bundle));
          file.code = word(file.code, "en", bundle);
        }
        for (const [language, texts] of catalogues) emit(`languages/${language}.json`, serversShare(texts));
      },
    },
  };
}
