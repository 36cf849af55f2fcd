import { z } from "zod";

/** What may be sent, before any default or tidying. */
export function jsonSchemaOf(schema) {
  const written = z.toJSONSchema(schema, { io: "input" });
  delete written.$schema;
  return written;
}

export const tableOf = (headings, rows) =>
  [headings, headings.map(() => "-"), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");

/** A JSON Schema in a few characters, much as TypeScript would write it. */
export function inShort(schema) {
  if (schema.$ref) return schema.$ref.split("/").at(-1);
  if (schema.id) return schema.id;
  if ("const" in schema) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return choices.map(inShort).join(" | ");
  if (schema.prefixItems) return `[${schema.prefixItems.map(inShort).join(", ")}]`;
  if (schema.items) return inShort(schema.items).replace(/^[^{].* .*$/, "($&)") + "[]";
  if (!schema.properties) return [schema.type ?? "any"].flat().join(" | ");
  const fields = Object.entries(schema.properties).map(
    ([name, field]) => `${name}${schema.required?.includes(name) ? "" : "?"}: ${inShort(field)}`,
  );
  return `{ ${fields.join(", ")} }`;
}
