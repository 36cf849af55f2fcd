/** A rulebook's settings as plain data, from which a page draws its form and a file is read. */
export const SETTINGS_FORM_PATH = "/api/settings-form";

/** The rule ids of the settings begin with this. */
export const HOUSE = "house";

export type SettingValue = number | boolean | string;

export type Setting = {
  /** Its keys within the settings, outermost first. */
  readonly path: readonly string[];
  readonly title: string;
  readonly usual: SettingValue;
} & (
  | { readonly choices: readonly SettingValue[] }
  | { readonly least?: number; readonly most?: number; readonly whole: boolean }
);

/** The settings of one rule. */
export interface SettingsGroup {
  readonly key: string;
  readonly title: string;
  readonly settings: readonly Setting[];
}

export type SettingsForm = readonly SettingsGroup[];

export const idOf = (path: readonly string[]): string => [HOUSE, ...path].join(".");

/** The settings that hold just these values. */
export function nested(values: Iterable<readonly [Setting, unknown]>): Record<string, unknown> {
  const settings: Record<string, unknown> = {};
  for (const [{ path }, value] of values) {
    const holder = path.slice(0, -1).reduce((outer, key) => (outer[key] ??= {}) as Record<string, unknown>, settings);
    holder[path[path.length - 1]] = value;
  }
  return settings;
}
