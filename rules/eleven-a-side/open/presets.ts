import type { z } from "zod";
import type { RulesPreset } from "../../core/preset.js";
import type { openSettingsSchema } from "./settings.js";

interface OpenPreset extends RulesPreset {
  readonly settings: z.input<typeof openSettingsSchema>;
}

export const OPEN_PRESETS: readonly OpenPreset[] = [
  {
    id: "boxed-set",
    name: "Boxed set",
    rulebook: "open",
    summary: "A first game: two halves of 10 plays, with any formation, the passer figure and no clocks. A tie stands.",
    source: "These are Buzzref's own defaults for a set as it comes in its box, and not any maker's rules.",
    leavesOut: "It has no fumbles, broken tackles, punt returns, onside kicks or overtime.",
    settings: {},
  },
  {
    id: "beltsville-2010",
    name: "Beltsville 2010, in part",
    rulebook: "open",
    summary:
      "Four quarters of 15 plays, with three timeouts a half that add no play. Only the front of a base tackles.",
    source:
      "The opening of the Beltsville EFL's Pro Rules 2010, as posted at forum.miniaturefootball.org/showthread.php?t=17194.",
    leavesOut:
      "Everything after its definition of a pivot has not been read, so all else is as in the boxed set. It also lacks their advanced pivot, and their 10 seconds for pivots.",
    settings: {
      periods: { of: "quarters", by: "plays" },
      length: { plays: 15, timeouts: 3 },
      timeout: { addsPlay: false },
      tackle: { frontOnly: true },
    },
  },
  {
    id: "miggle-2009",
    name: "Miggle 2009, in part",
    rulebook: "open",
    summary:
      "Two 30-minute halves on a running clock, with three timeouts and play clocks. The toss may be deferred, and kickers line up at their 30.",
    source:
      "Miggle Toys' 2009 full-game rules, from 6.1 to the start of 6.3, as posted at forum.miniaturefootball.org/showpost.php?p=58440.",
    leavesOut:
      "The rest of those rules has not been read, so all else is as in the boxed set. It also lacks their 15 seconds for pivots, the toss winner's choice of a goal, and the stop of the clock for delay of game.",
    settings: {
      periods: { of: "halves", by: "real time" },
      clock: { minutes: 30, stops: false },
      length: { timeouts: 3 },
      "play-clock": { offenseSeconds: 60, defenseSeconds: 70, throwSeconds: 30 },
      toss: { mayDefer: true },
      kickoff: { kickersYards: 30 },
    },
  },
];
