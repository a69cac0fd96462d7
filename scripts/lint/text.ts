// Finds what would keep a screen from being translated.
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type NodePath, parseSync, traverse, types } from "@babel/core";
import { ROOT } from "../project.ts";
import { findCatalogueFaults } from "./catalogues.ts";

/** The attributes, of elements and of our own components, that a player sees or hears. */
const SHOWN =
  /^(aria-(label|description|roledescription|valuetext)|alt|title|label|placeholder|hint|caption|status|message|text|verb|empty)$/;
/** Our functions that show their first argument. */
const SHOWERS = ["toast", "announce", "useTitle"];

const hasWords = (text: string) => /\p{L}{2}/u.test(text);

/** Whether an expression can come to words that are written out in it. */
function isWrittenOut(node: types.Node | null | undefined): boolean {
  if (types.isStringLiteral(node)) return hasWords(node.value);
  if (types.isTemplateLiteral(node))
    return node.quasis.some(({ value }) => hasWords(value.raw)) || node.expressions.some(isWrittenOut);
  if (types.isJSXExpressionContainer(node)) return isWrittenOut(node.expression);
  if (types.isConditionalExpression(node)) return [node.consequent, node.alternate].some(isWrittenOut);
  if (types.isLogicalExpression(node) || types.isBinaryExpression(node, { operator: "+" }))
    return [node.left, node.right].some(isWrittenOut);
  return false;
}

const isTrans = ({ node }: NodePath) =>
  types.isJSXElement(node) && types.isJSXIdentifier(node.openingElement.name, { name: "Trans" });

export function faultsInSource(filename: string, source: string): string[] {
  const faults: string[] = [];
  const outside = ({ node }: NodePath) =>
    faults.push(`${filename}:${node.loc?.start.line}: This text is outside the catalogue. Use t or Trans.`);
  const plugins: ("typescript" | "jsx")[] = filename.endsWith("x") ? ["typescript", "jsx"] : ["typescript"];
  const tree = parseSync(source, { filename, babelrc: false, configFile: false, parserOpts: { plugins } });
  if (!tree) throw new Error(`${filename} was not parsed.`);
  traverse(tree, {
    JSXText(path) {
      if (hasWords(path.node.value) && !path.findParent(isTrans)) outside(path);
    },
    JSXExpressionContainer(path) {
      if (path.listKey === "children" && isWrittenOut(path.node) && !path.findParent(isTrans)) outside(path);
    },
    JSXAttribute(path) {
      const { name, value } = path.node;
      if (types.isJSXIdentifier(name) && SHOWN.test(name.name) && isWrittenOut(value)) outside(path);
    },
    CallExpression(path) {
      const { callee, arguments: given } = path.node;
      if (types.isIdentifier(callee) && SHOWERS.includes(callee.name) && isWrittenOut(given[0]))
        outside(path);
    },
  });
  return faults;
}

/** Of all the client's source, and every catalogue. */
export async function findTextFaults(): Promise<string[]> {
  const sources = globSync("client/**/*.{ts,tsx}", { cwd: ROOT }).sort();
  const faults = sources.flatMap((name) => faultsInSource(name, readFileSync(join(ROOT, name), "utf8")));
  return [...faults, ...(await findCatalogueFaults())];
}
