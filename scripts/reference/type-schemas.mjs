/**
 * JSON Schemas of what the servers send, which has types and no zod schema. It asks the type checker, because
 * generators that read the syntax cannot follow a type that is inferred from zod.
 */
import path from "node:path";
import ts from "typescript";
import { ROOT } from "../steps.mjs";

const { TypeFlags, SymbolFlags, ObjectFlags } = ts;

const PRIMITIVES = [
  [TypeFlags.StringLike, { type: "string" }],
  [TypeFlags.NumberLike, { type: "number" }],
  [TypeFlags.Boolean, { type: "boolean" }],
  [TypeFlags.Null, { type: "null" }],
  [TypeFlags.Any | TypeFlags.Unknown, {}],
];

const BYTES = ["Uint8Array", "ArrayBuffer"];

/** `expressions` are types in which `$("folder/file")` stands for an import from the project. */
export function compileTypes(expressions) {
  const file = path.join(ROOT, "reference.ts").replaceAll(path.sep, "/");
  const text = expressions
    .map((each, index) => `export type T${index} = ${each.replaceAll(/\$\("(.+?)"\)/g, 'import("./$1.js")')};`)
    .join("\n");
  const { options } = ts.convertCompilerOptionsFromJson(
    ts.readConfigFile(path.join(ROOT, "tsconfig.json"), ts.sys.readFile).config.compilerOptions,
    ROOT,
  );
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => (name === file ? text : readFile(name));
  const program = ts.createProgram([file], options, host);
  const source = program.getSourceFile(file);
  const [fault] = program.getSemanticDiagnostics(source);
  if (fault) throw new Error(ts.flattenDiagnosticMessageText(fault.messageText, "\n"));
  const checker = program.getTypeChecker();
  const typeOf = (expression) => checker.getTypeAtLocation(source.statements[expressions.indexOf(expression)].type);
  return { checker, typeOf };
}

/** The schemas of one document. A type with a name is written once, in `named`, and referred to under `prefix`. */
export class TypeSchemas {
  named = {};
  #names = new Map();

  constructor(checker, prefix) {
    this.checker = checker;
    this.prefix = prefix;
  }

  commentOn(symbol) {
    const description = ts.displayPartsToString(symbol.getDocumentationComment(this.checker)).replaceAll(/\s+/g, " ");
    return description === "" ? {} : { description };
  }

  of(type) {
    const symbol = this.#symbolOf(type);
    if (symbol === undefined) return this.#spelledOut(type);
    if (!this.#names.has(type)) {
      let name = symbol.name;
      for (let count = 2; name in this.named; count++) name = `${symbol.name}${count}`;
      this.#names.set(type, name);
      this.named[name] = {};
      this.named[name] = { ...this.commentOn(symbol), ...this.#spelledOut(type) };
    }
    return { $ref: this.prefix + this.#names.get(type) };
  }

  #symbolOf(type) {
    const symbol = type.aliasSymbol ?? (type.objectFlags & ObjectFlags.Interface ? type.symbol : undefined);
    const isOurs = symbol !== undefined && !/^T\d+$/.test(symbol.name) && !BYTES.includes(symbol.name);
    return isOurs && type.aliasTypeArguments === undefined ? symbol : undefined;
  }

  #spelledOut(type) {
    const { checker } = this;
    if (type.isLiteral()) return { const: type.value };
    if (type.flags & TypeFlags.BooleanLiteral) return { const: checker.typeToString(type) === "true" };
    const primitive = PRIMITIVES.find(([flags]) => type.flags & flags);
    if (primitive) return primitive[1];
    if (type.isUnion()) return this.#either(type);
    // A number with a brand, such as seconds on one of the clocks.
    const branded = type.isIntersection() && type.types.find((part) => !(part.flags & TypeFlags.Object));
    if (branded) return this.of(branded);
    if (BYTES.includes(type.symbol?.name)) return { description: "Bytes." };
    if (checker.isArrayType(type)) return { type: "array", items: this.of(checker.getTypeArguments(type)[0]) };
    if (!checker.isTupleType(type)) return this.#object(type);
    const prefixItems = checker.getTypeArguments(type).map((item) => this.of(item));
    return { type: "array", ...(prefixItems.length > 0 && { prefixItems }), minItems: type.target.minLength };
  }

  #either(union) {
    // The checker flattens `Named | null`, and keeps what was written as the union's origin.
    const members = (union.origin?.isUnion() ? union.origin : union).types;
    const schemas = members.filter(({ flags }) => !(flags & TypeFlags.Undefined)).map((member) => this.of(member));
    const values = schemas.flatMap((schema) => ("const" in schema ? [schema.const] : []));
    const isBoolean = values.length === 2 && values.every((value) => typeof value === "boolean");
    const anyOf = [
      ...(values.length === 0 ? [] : [isBoolean ? { type: "boolean" } : { enum: values.sort() }]),
      ...new Map(schemas.filter((schema) => !("const" in schema)).map((each) => [JSON.stringify(each), each])).values(),
    ];
    return anyOf.length === 1 ? anyOf[0] : { anyOf };
  }

  /** Other keys are allowed, since a later release may add some. */
  #object(type) {
    const fields = this.checker.getPropertiesOfType(type);
    const schemaOf = (field) => ({ ...this.of(this.checker.getTypeOfSymbol(field)), ...this.commentOn(field) });
    const required = fields.filter(({ flags }) => !(flags & SymbolFlags.Optional)).map(({ name }) => name);
    const rest = type.getStringIndexType();
    return {
      type: "object",
      ...(fields.length > 0 && {
        properties: Object.fromEntries(fields.map((field) => [field.name, schemaOf(field)])),
      }),
      ...(required.length > 0 && { required }),
      ...(rest && { additionalProperties: this.of(rest) }),
    };
  }
}
