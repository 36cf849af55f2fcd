/** The socket messages of a table and a desk, as JSON Schemas and as a page of the manual. */
import { PAGE_SCHEMAS } from "../../dist/controller/messages/page-schemas.js";
import { moveSchema } from "../../dist/controller/messages/commands.js";
import { TypeSchemas } from "./type-schemas.mjs";
import { inShort, jsonSchemaOf, tableOf } from "./writing.mjs";

const EVENTS = {
  fromTable: '$("controller/messages/socket-events").ServerEvents',
  toTable: '$("controller/messages/socket-events").PageEvents',
  fromDesk: '$("controller/messages/desk-state").DeskEvents',
};

export const SOCKET_TYPES = Object.values(EVENTS);

export function socketsOf({ checker, typeOf }) {
  const types = new TypeSchemas(checker, "#/$defs/");
  const parametersOf = (symbol) => checker.getTypeOfSymbol(symbol).getCallSignatures()[0].parameters;
  const schemaOf = (symbol) => symbol && types.of(checker.getTypeOfSymbol(symbol));
  const describe = (way, event) => {
    const [message, callback] = parametersOf(event);
    return {
      ...types.commentOn(event),
      message: message && (way === "toTable" ? jsonSchemaOf(PAGE_SCHEMAS[event.name]) : schemaOf(message)),
      reply: callback && schemaOf(parametersOf(callback)[0]),
    };
  };
  const ways = Object.entries(EVENTS).map(([way, expression]) => {
    const events = checker.getPropertiesOfType(typeOf(expression));
    return [way, Object.fromEntries(events.map((event) => [event.name, describe(way, event)]))];
  });
  return { ...Object.fromEntries(ways), $defs: types.named };
}

const MOVE = inShort(jsonSchemaOf(moveSchema));
const code = (schema) => (schema === undefined ? "" : `\`${inShort(schema).replaceAll(MOVE, "Move")}\``);

const KINDS = { type: "object", id: "Kind" };

/** The union that a message is or holds, if any, and the message without it. */
function split(message) {
  if (message?.oneOf) return { kinds: message.oneOf, rest: KINDS };
  const [name, union] = Object.entries(message?.properties ?? {}).find(([, field]) => field.oneOf) ?? [];
  return union
    ? { kinds: union.oneOf, rest: { ...message, properties: { ...message.properties, [name]: KINDS } } }
    : { rest: message };
}

function kindRow({ description = "", properties: { type, ...properties }, required }) {
  const fields = Object.keys(properties).length > 0 ? code({ properties, required }) : "";
  return [`\`${type.const}\``, fields, description];
}

const heard = (events) =>
  tableOf(
    ["Event", "Carries", "What"],
    Object.entries(events).map(([name, { message, description = "" }]) => [`\`${name}\``, code(message), description]),
  );

export const socketsPage = ({ fromTable, toTable, fromDesk }) => `# Socket messages

\`npm run reference\` writes this page and [sockets.json](api/sockets.json), which has every message's JSON Schema, from the zod schemas that
check what a page sends and the types of what it is sent. Their TypeScript types are in [\`buzzref/messages\`](developers.md).

Connect with socket.io 4 over WebSocket only. A table takes seat tokens as \`auth: { tokens: [...] }\`, and a desk one as \`auth: { token }\`.
Without any, a client can only watch. Later releases may add events and keys. See [Limits](limits.md) for sizes and rates.

## From a table

${heard(fromTable)}

## To a table

An \`id\` is the sender's own, and makes a repeat harmless. \`version\` is that of the state that the sender saw, so that what was meant for an
earlier phase or call is refused. A reply is \`{ ok: true }\` or \`{ ok: false, reasons }\`. Each \`Kind\` is an object with one of the types listed below.

${tableOf(
  ["Event", "Carries", "Reply", "What"],
  Object.entries(toTable).map(([name, { message, reply, description = "" }]) => [
    `\`${name}\``,
    code(split(message).rest),
    code(reply),
    description,
  ]),
)}

A \`Move\` is \`${MOVE}\`. The state's \`view.offers\` lists those that can be made now.

${Object.entries(toTable)
  .map(([name, { message }]) => [name, split(message).kinds])
  .flatMap(([name, kinds]) => (kinds ? `### ${name}\n\n${tableOf(["type", "With", "What"], kinds.map(kindRow))}` : []))
  .join("\n\n")}

## From a desk

A desk's pages say nothing on their sockets. Their commands go by [HTTP](routes.md#buzzref-desk).

${heard(fromDesk)}
`;
