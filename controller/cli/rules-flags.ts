import { Option } from "commander";
import type { NextGame } from "../table/play/scorekeeper.js";
import { notEmpty } from "./flags.js";

/** The ids are listed here, so that `--help` need not load every rulebook. */
export const RULEBOOK_IDS = ["buzzball", "five-a-side", "open"] as const;

export interface RulesFlags {
  readonly rules?: (typeof RULEBOOK_IDS)[number];
  readonly preset?: string;
  readonly settings?: string;
}

export const rulesOption = (description: string): Option =>
  new Option("--rules <name>", description).choices(RULEBOOK_IDS);

const PRESET_IDS = ["boxed-set", "beltsville-2010", "miggle-2009"] as const;

export const presetOption = (): Option =>
  new Option("--preset <name>", "play by the open rules, with these settings")
    .choices(PRESET_IDS)
    .conflicts(["rules", "settings"]);

export const settingsOption = (): Option =>
  new Option("--settings <file>", "a league's rules file, or its house settings for --rules, as JSON").argParser(
    notEmpty,
  );

/** Loads the rules that a preset, `--rules` or a rules file names, or else the default ones, with their settings. */
export async function loadRules({ rules, preset: presetId, settings: path }: RulesFlags): Promise<NextGame> {
  const { PRESETS, RULEBOOKS, rulebookOf, USUAL_RULEBOOK } = await import("../../rules/rulebooks.js");
  const { readRulesFile } = await import("../platform/files/settings-file.js");
  const preset = PRESETS.find(({ id }) => id === presetId);
  const rulebook = rulebookOf(preset?.rulebook ?? rules) ?? USUAL_RULEBOOK;
  if (path !== undefined) return readRulesFile(path, rules === undefined ? RULEBOOKS : [rulebook]);
  return { rulebook, settings: preset && rulebook.settingsSchema.parse(preset.settings) };
}
