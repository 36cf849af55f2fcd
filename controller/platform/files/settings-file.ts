/** Settings, as a JSON file whose keys are rule ids. A rules file holds the same, and names its rulebook. */
import { z } from "zod";
import { RULES_FILE_HEADER } from "../../messages/rules-file.js";
import { idOf, nested, type Setting, type SettingsForm } from "../../messages/settings-form.js";
import { prefixOf, settingsFormOf, type Settable } from "./settings-form.js";
import { readJson } from "./files.js";
import type { JsonSchemaChoice } from "./json.js";

const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Lists each value with its full dotted name, however the file divides that name between dots and braces. */
const leavesOf = (object: object, outer = ""): [string, unknown][] =>
  Object.entries(object).flatMap(([key, value]): [string, unknown][] =>
    isObject(value) && Object.keys(value).length > 0 ? leavesOf(value, `${outer}${key}.`) : [[outer + key, value]],
  );

/**
 * Finds the setting that a name means. A rule with only one setting may stand for it. An error's message is a clause.
 */
function settingsNamed(form: SettingsForm, prefix: string, name: string, value: unknown): Setting[] {
  const id = `${name}.`.startsWith(`${prefix}.`) ? name : `${prefix}.${name}`;
  const group = form.find(({ rule }) => `${id}.`.startsWith(`${rule}.`));
  const isWholeRule = id === group?.rule;
  if (isObject(value) && (isWholeRule || id === prefix)) return [];
  const quoted = JSON.stringify(name.slice(0, 60));
  if (group === undefined)
    throw new Error(
      `${quoted} is not a setting; the rules that have any are ${form.map(({ rule }) => rule).join(", ")}`,
    );
  if (isWholeRule && group.settings.length === 1) return [group.settings[0]];
  const setting = group.settings.find((each) => idOf(each) === id);
  if (setting !== undefined) return [setting];
  const parts = group.settings.map(({ path }) => path.slice(1).join(".")).join(", ");
  throw new Error(`${quoted} is not a setting; ${group.rule} has ${parts}`);
}

function settingsIn(file: unknown, form: SettingsForm, prefix: string): unknown {
  if (!isObject(file)) throw new Error("it must list its settings between braces");
  const values = new Map<Setting, unknown>();
  for (const [name, value] of leavesOf(file)) {
    for (const setting of settingsNamed(form, prefix, name, value)) {
      if (values.has(setting)) throw new Error(`${idOf(setting)} is given twice`);
      values.set(setting, value);
    }
  }
  return nested(values);
}

/** A rulebook, or another owner of settings, which has no id and so has no rules file. */
type SettingsUser = Settable & { readonly id?: string };

/** What a file asks for. Every setting is there, with its default where the file names none. */
export interface RulesInFile<Owner> {
  readonly rulebook: Owner;
  readonly settings: Readonly<Record<string, unknown>>;
}

const settingsSchemaOf = (owner: Settable): z.ZodType<RulesInFile<never>["settings"]> =>
  z.preprocess(
    (file) => settingsIn(file, settingsFormOf(owner), prefixOf(owner)),
    owner.settingsSchema as z.ZodType<RulesInFile<never>["settings"]>,
  );

const RULES_FILE_KEYS = ["format", "version", "rulebook", "settings"];

/** Reads a rules file for any of `owners`, or a plain settings file for the first of them. */
export const rulesFileSchemaFor =
  <Owner extends SettingsUser>(owners: readonly Owner[]): JsonSchemaChoice<RulesInFile<Owner>> =>
  (file) => {
    if (!isObject(file) || !RULES_FILE_KEYS.some((key) => key in file))
      return settingsSchemaOf(owners[0]).transform((settings) => ({ rulebook: owners[0], settings }));
    const ids = owners.flatMap(({ id }) => id ?? []);
    const rulebook = owners.find(({ id }) => id !== undefined && "rulebook" in file && id === file.rulebook);
    const allowed =
      ids.length === 0 ? "no rulebook's settings belong here" : `only ${ids.join(" or ")} can be used here`;
    return z
      .strictObject({
        format: z.literal(RULES_FILE_HEADER.format, { error: "it is not a rules file" }),
        version: z.literal(RULES_FILE_HEADER.version, { error: "it is damaged, or was written by a newer Buzzref" }),
        rulebook: z.string().refine(() => rulebook !== undefined, { error: allowed }),
        settings: rulebook === undefined ? z.looseObject({}) : settingsSchemaOf(rulebook),
      })
      .transform(({ settings }) => ({ rulebook: rulebook ?? owners[0], settings }));
  };

export const readRulesFile = <Owner extends SettingsUser>(
  path: string,
  owners: readonly Owner[],
): Promise<RulesInFile<Owner>> =>
  readJson(path, { what: "settings file", schema: rulesFileSchemaFor(owners), megabytes: 1 });

export const readSettings = async (path: string, owner: SettingsUser): Promise<unknown> =>
  (await readRulesFile(path, [owner])).settings;
