/** Stops of the board beyond the quarterback's one. */
import { BOTH, RARE, when } from "../../core/move-table.js";
import { entering, isIn, isSnapped } from "../position.js";
import { holderOf } from "../sides.js";
import { countingStop, mayStop, phaseAfterChoice, stopped, stopsLeft } from "../stops.js";
import type { MoveRules } from "./move-rule.js";

export const STOPPING: MoveRules = {
  /** This move is for a table with no relay, or after an unintended stop. */
  "make-stop": {
    offers: (now) =>
      when(isIn(now, "carry") && mayStop(now) && (isSnapped(now) || !now.hasRelay), {
        label: "Take a stop here",
        rule: "stops.count",
        by: [holderOf(now)],
        place: now.hasRelay ? RARE : "plain",
      }),
    make: (now) => ({ position: stopped(now) }),
  },

  /** A quarterback's stop is given back before he chooses, so it is not offered here. */
  "not-a-stop": {
    offers: (now) =>
      when(isIn(now, "stop") && now.position.play?.by !== "snap", {
        label: "That was not a stop",
        rule: "stops.count",
        by: BOTH,
        place: RARE,
      }),
    make: (now) => ({ position: { ...entering(now, "carry", countingStop(now, -1)), stills: [] } }),
  },

  /** The quarterback puts off his choice until his next stop. */
  "play-on": {
    offers: (now) =>
      when(isIn(now, "decide") && stopsLeft(now) > 0, {
        label: "Choose at the next stop",
        rule: "stops.count",
        by: [holderOf(now)],
      }),
    make: (now) => ({ position: entering(now, phaseAfterChoice(now, "snap")) }),
  },
};
