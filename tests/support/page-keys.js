// What the page asks of a catalogue, read from its types. A key such as `tags.${tag}` stands for each of its values.
import { fileURLToPath } from "node:url";
import ts from "typescript";

const CONFIG = fileURLToPath(new URL("../tsconfig.json", import.meta.url));
const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(CONFIG, {}, ts.sys);
const program = ts.createProgram(fileNames, options);
const checker = program.getTypeChecker();

const membersOf = (type) => (type.isUnion() ? type.types : [type]);
const stringsIn = (type) => membersOf(type).flatMap((member) => (member.isStringLiteral() ? member.value : []));
const fieldsOf = (type) => membersOf(type).flatMap((member) => member.getProperties().map(({ name }) => name));
const typeOf = (node) => checker.getTypeAtLocation(node);

const nodes = [];
function collect(node) {
  nodes.push(node);
  node.forEachChild(collect);
}
for (const name of fileNames.filter((name) => name.endsWith(".js"))) collect(program.getSourceFile(name));

/** Every string that the source can spell. */
export const spelledStrings = new Set(
  nodes
    .filter((node) => ts.isStringLiteral(node) || ts.isTemplateExpression(node))
    .flatMap((node) => stringsIn(typeOf(node))),
);

const isAnyKey = (key) => stringsIn(typeOf(key)).length === stringsIn(checker.getContextualType(key)).length;

/** Each key that is passed to `t` or `tParts`, with the names of the values beside it. */
export const calls = nodes
  .filter((node) => ts.isCallExpression(node) && ["t", "tParts"].includes(node.expression.getText()))
  // The keys and values of Rust's codes are checked against Rust's types.
  .filter((call) => !call.getSourceFile().fileName.endsWith("core/explain.js"))
  .filter(({ arguments: [key] }) => !isAnyKey(key))
  .flatMap(({ arguments: [key, values] }) =>
    stringsIn(typeOf(key)).map((key) => ({ key, values: values ? fieldsOf(typeOf(values)) : [] })),
  );

/** The codes of a type in rust.d.ts, each with its fields. */
export function codesOf(typeName, tag = "code") {
  const file = program.getSourceFile(fileNames.find((name) => name.endsWith("/rust.d.ts")));
  const symbol = checker.getExportsOfModule(checker.getSymbolAtLocation(file)).find(({ name }) => name === typeName);
  return membersOf(checker.getDeclaredTypeOfSymbol(symbol)).map((member) => {
    const stringsOf = (field) => stringsIn(checker.getTypeOfSymbol(member.getProperty(field)));
    return { code: stringsOf(tag)[0], fields: fieldsOf(member), stringsOf };
  });
}
