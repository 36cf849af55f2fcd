import { z } from "zod";
import type { Rulebook } from "../../rules/core/rulebook.js";
import { idOf, type Setting, type SettingsForm, type SettingValue } from "../messages/settings-form.js";

type Schema = z.core.JSONSchema.JSONSchema;

const partsOf = ({ properties = {} }: Schema): [string, Schema][] => Object.entries(properties) as [string, Schema][];

function settingsIn(schema: Schema, path: readonly string[]): Setting[] {
  const { type, title = idOf(path), minimum: least, maximum: most } = schema;
  if (type === "object") return partsOf(schema).flatMap(([key, part]) => settingsIn(part, [...path, key]));
  const named = { path, title, usual: schema.default as SettingValue };
  if (schema.enum !== undefined) return [{ ...named, choices: schema.enum as SettingValue[] }];
  if (type === "boolean") return [{ ...named, choices: [true, false] }];
  if (type === "number" || type === "integer") return [{ ...named, least, most, whole: type === "integer" }];
  throw new Error(`The setting ${idOf(path)} must be a number, a yes or no, or one of a list.`);
}

export function settingsFormOf({ settingsSchema }: Pick<Rulebook, "settingsSchema">): SettingsForm {
  return partsOf(z.toJSONSchema(settingsSchema, { io: "input" })).map(([key, schema]) => ({
    key,
    title: schema.title ?? key,
    settings: settingsIn(schema, [key]),
  }));
}
