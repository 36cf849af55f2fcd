/** A league's settings, as a JSON file whose keys are rule ids. */
import { z } from "zod";
import type { Rulebook } from "../../rules/core/rulebook.js";
import { HOUSE, idOf, nested, type Setting, type SettingsForm } from "../messages/settings-form.js";
import { settingsFormOf } from "../server/settings-form.js";
import { readJson } from "./files.js";

const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Each value under its dotted name, however the file divides that name between dots and braces. */
const leavesOf = (object: object, outer = ""): [string, unknown][] =>
  Object.entries(object).flatMap(([key, value]): [string, unknown][] =>
    isObject(value) && Object.keys(value).length > 0 ? leavesOf(value, `${outer}${key}.`) : [[outer + key, value]],
  );

/** A rule that has only one setting may be given its value directly. Throws the cause as a clause. */
function settingsNamed(form: SettingsForm, name: string, value: unknown): Setting[] {
  const id = `${name}.`.startsWith(`${HOUSE}.`) ? name : idOf([name]);
  const rule = form.find(({ key }) => `${id}.`.startsWith(`${idOf([key])}.`));
  const isWholeRule = rule !== undefined && id === idOf([rule.key]);
  if (isObject(value) && (isWholeRule || id === HOUSE)) return [];
  const quoted = JSON.stringify(name.slice(0, 60));
  if (rule === undefined)
    throw new Error(
      `${quoted} is not a setting; the rules that have any are ${form.map(({ key }) => idOf([key])).join(", ")}`,
    );
  if (isWholeRule && rule.settings.length === 1) return [rule.settings[0]];
  const setting = rule.settings.find(({ path }) => idOf(path) === id);
  if (setting !== undefined) return [setting];
  const parts = rule.settings.map(({ path }) => path.slice(1).join(".")).join(", ");
  throw new Error(`${quoted} is not a setting; ${idOf([rule.key])} has ${parts}`);
}

function settingsIn(file: unknown, form: SettingsForm): unknown {
  if (!isObject(file)) throw new Error("it must list its settings between braces");
  const values = new Map<Setting, unknown>();
  for (const [name, value] of leavesOf(file)) {
    for (const setting of settingsNamed(form, name, value)) {
      if (values.has(setting)) throw new Error(`${idOf(setting.path)} is given twice`);
      values.set(setting, value);
    }
  }
  return nested(values);
}

/** Gives every setting, with its default where the file names none. */
export function readSettings(path: string, rulebook: Pick<Rulebook, "settingsSchema">): Promise<unknown> {
  const schema = z.preprocess((file) => settingsIn(file, settingsFormOf(rulebook)), rulebook.settingsSchema);
  return readJson(path, "settings file", schema, 1);
}
