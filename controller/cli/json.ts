import { parse, printParseErrorCode, visit, type ParseError } from "jsonc-parser";
import type { z } from "zod";

/** No file of ours nests a quarter as deep, and the parser recurses. */
const DEEPEST_NESTING = 32;

const MISTAKES: Readonly<Record<string, string | undefined>> = {
  PropertyNameExpected: "a name in double quotes is missing",
  ValueExpected: "a value is missing",
  ColonExpected: "a colon is missing",
  CommaExpected: "a comma is missing",
  CloseBraceExpected: "a closing brace is missing",
  CloseBracketExpected: "a closing bracket is missing",
  EndOfFileExpected: "there is more after the end",
  UnexpectedEndOfString: "a closing quote is missing",
};

/** Windows editors save UTF-16, or put a mark before UTF-8. JSON starts in ASCII, so a zero byte gives UTF-16 away. */
function decode(bytes: Uint8Array): string {
  const littleEndian = (bytes[0] === 0xff && bytes[1] === 0xfe) || bytes[1] === 0;
  const bigEndian = (bytes[0] === 0xfe && bytes[1] === 0xff) || bytes[0] === 0;
  return new TextDecoder(bigEndian ? "utf-16be" : littleEndian ? "utf-16le" : "utf-8").decode(bytes);
}

function nestsTooDeep(text: string): boolean {
  let depth = 0;
  for (const [bracket] of text.matchAll(/[[\]{}]/g)) {
    depth += "[{".includes(bracket) ? 1 : -1;
    if (depth > DEEPEST_NESTING) return true;
  }
  return false;
}

/** The parser would silently keep the last of two values, and nobody can say which was meant. */
function refuseRepeatedKeys(text: string): void {
  const objects: Set<string>[] = [];
  visit(text, {
    onObjectBegin: () => void objects.unshift(new Set()),
    onObjectEnd: () => void objects.shift(),
    onObjectProperty(key, _offset, _length, line) {
      if (objects[0].has(key))
        throw new Error(`at line ${line + 1} ${JSON.stringify(key.slice(0, 40))} is given twice`);
      objects[0].add(key);
    },
  });
}

function syntaxOf(text: string): unknown {
  if (text.trim() === "") throw new Error("it is empty");
  if (nestsTooDeep(text)) throw new Error(`it nests more than ${DEEPEST_NESTING} deep`);
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  const first = errors.at(0);
  if (first === undefined) {
    refuseRepeatedKeys(text);
    return value;
  }
  const line = text.slice(0, first.offset).split(/\r\n?|\n/).length;
  const found = JSON.stringify(text.slice(first.offset, first.offset + Math.min(first.length, 20)));
  throw new Error(
    `it is not valid JSON, since at line ${line} ${MISTAKES[printParseErrorCode(first.error)] ?? `${found} is out of place`}`,
  );
}

function describe(issue: z.core.$ZodIssue): string {
  const place = issue.path.join(".");
  if (issue.code === "unrecognized_keys") {
    return `${JSON.stringify([...issue.path, issue.keys[0].slice(0, 40)].join("."))} is not a known key`;
  }
  const wrongValue = issue.code === "invalid_type" || issue.code === "invalid_value";
  if (wrongValue && issue.input === undefined) return `${place} is missing`;
  if (issue.code === "invalid_type" && issue.expected === "number" && typeof issue.input === "string") {
    return `${place} must be a number with no quotes or unit, not ${JSON.stringify(issue.input.slice(0, 20))}`;
  }
  const message = issue.message.replace(/^Invalid \w+: /, "").replace(/^Too (?:small|big): /, "");
  return place === "" ? message : `for ${place}, ${message}`;
}

/** A schema, or for a file with several forms, what picks one. */
export type Form<Value> = z.ZodType<Value> | ((value: unknown) => z.ZodType<Value>);

/** Reads JSON as people type it, comments and trailing commas included. Throws the cause as a clause. */
export function parseJson<Value>(bytes: Uint8Array, form: Form<Value>): Value {
  const value = syntaxOf(decode(bytes));
  const result = (typeof form === "function" ? form(value) : form).safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const { issues } = result.error;
  const ofFormat = issues.find(({ path }) => path[0] === "format" || path[0] === "version");
  if (ofFormat !== undefined) throw new Error(ofFormat.message);
  // A misspelled key is both unknown and missing, and the two together show the fix.
  const unknown = issues.filter(({ code }) => code === "unrecognized_keys");
  throw new Error([...new Set([...unknown.slice(0, 1), ...issues])].slice(0, 2).map(describe).join(", and "));
}
