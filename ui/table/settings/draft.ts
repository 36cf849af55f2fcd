import { RULES_FILE_HEADER } from "../../../controller/messages/rules-file.js";
import { nested, type Setting, type SettingValue } from "../../../controller/messages/settings-form.js";

export const valueIn = (settings: unknown, { path, usual }: Setting): SettingValue =>
  (path.reduce((outer, key) => (outer as Record<string, unknown> | undefined)?.[key], settings) ??
    usual) as SettingValue;

/** Returns null for an entry that is not valid for the setting. */
export function settingValueOf(setting: Setting, entered: SettingValue): SettingValue | null {
  if ("choices" in setting) return entered;
  const { least = -Infinity, most = Infinity, whole } = setting;
  const value = entered === "" ? NaN : Number(entered);
  return value >= least && value <= most && (!whole || Number.isInteger(value)) ? value : null;
}

export const inWords = (value: SettingValue): string =>
  value === true ? "Yes" : value === false ? "No" : String(value);

/** The text of a rules file. It names every setting, so a default that changes later does not change a league's rules. */
export function fileOf(rulebook: string, values: readonly (readonly [Setting, unknown])[]): string {
  const byRule = values.map(([{ rule, path }, value]) => [{ path: [rule, ...path.slice(1)] }, value] as const);
  return `${JSON.stringify({ ...RULES_FILE_HEADER, rulebook, settings: nested(byRule) }, null, 2)}\n`;
}
