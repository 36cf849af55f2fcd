import type { Rulebook } from "../../rules/core/rulebook.js";
import { EVENT_RULEBOOKS, USUAL_RULEBOOK } from "../../rules/rulebooks.js";
import type { EventRules } from "../messages/hall-wire.js";

export interface AskedRules {
  readonly rulebook: Rulebook;
  readonly settings?: unknown;
}

/** With no settings, BuzzBall is played by each table's own. Open rules are always the same at every table. */
export function eventRulesOf({ rulebook, settings }: AskedRules = { rulebook: USUAL_RULEBOOK }): EventRules {
  if (!EVENT_RULEBOOKS.includes(rulebook))
    throw new Error(`A tournament is played by BuzzBall or by open rules, and not by ${rulebook.id}.`);
  if (rulebook === USUAL_RULEBOOK) return { settings: (settings ?? {}) as EventRules["settings"] };
  return { rulebook: rulebook.id, settings: rulebook.settingsSchema.parse(settings ?? {}) as EventRules["settings"] };
}

/** The weight limit of an event under open rules, where 0 is none. It is null under BuzzBall, which has its own checklist. */
export const weightLimitOf = ({ rulebook, settings }: EventRules): number | null =>
  rulebook === undefined ? null : Number(settings.weight.mostGrams);
