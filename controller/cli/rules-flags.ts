import { Option } from "commander";
import type { NextGame } from "../table/play/scorekeeper.js";

/** The ids are listed here, so that `--help` need not load every rulebook. */
export const RULEBOOK_IDS = ["buzzball", "five-a-side", "open"] as const;

export interface RulesFlags {
  readonly rules?: (typeof RULEBOOK_IDS)[number];
  readonly settings?: string;
}

export const rulesOption = (description: string): Option =>
  new Option("--rules <name>", description).choices(RULEBOOK_IDS);

/** Loads the rulebook that `--rules` names, or else the default one, and reads the settings file for that rulebook. */
export async function loadRules({ rules, settings: path }: RulesFlags): Promise<NextGame> {
  const { rulebookOf, USUAL_RULEBOOK } = await import("../../rules/rulebooks.js");
  const { readSettings } = await import("../platform/files/settings-file.js");
  const rulebook = rulebookOf(rules) ?? USUAL_RULEBOOK;
  return { rulebook, settings: path === undefined ? undefined : await readSettings(path, rulebook) };
}
