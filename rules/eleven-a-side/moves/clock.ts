/** house.clock: what people may do to the game clock. */
import { BOTH, EITHER, noted, when } from "../../core/move-table.js";
import { isTicking } from "../game/clock.js";
import { withPeriodEnded } from "../game/periods.js";
import { periodNameOf, periodNounOf } from "../game/standing.js";
import { withClock } from "../open/timekeeping.js";
import { due, isIn, type Now } from "../position.js";
import { termsOf } from "../sides.js";
import type { MoveRule, MoveRules } from "./move-rule.js";
import { isBeforePlay } from "./periods.js";

const CLOCK = { rule: "house.clock", place: { menu: "Clock" } };

const isTimed = (now: Now): boolean =>
  now.position.standing.clock !== undefined && !now.position.practice && !isIn(now, "toss", "break", "final");

const switching = (label: string, isRunning: boolean): MoveRule => ({
  offers(now) {
    const { clock } = now.position.standing;
    const applies = clock?.counts === "real time" && isTicking(clock) !== isRunning;
    return when(isTimed(now) && applies, { ...CLOCK, label, by: EITHER });
  },
  make: ({ position }) => ({ position: withClock(position, (clock) => ({ ...clock, isRunning })) }),
});

export const CLOCK_MOVES: MoveRules = {
  "stop-clock": switching("Stop the clock", false),
  "start-clock": switching("Start the clock", true),

  /** This is for leagues that allow no snap once time is up. */
  "time-up": {
    offers(now) {
      const { standing, fouls } = now.position;
      const isFree = isBeforePlay(now) && standing.next.kind !== "try" && fouls.length === 0;
      return when(isTimed(now) && isFree, { ...CLOCK, label: `End the ${periodNounOf(standing)} now`, by: BOTH });
    },
    make(now) {
      const { standing } = withClock(now.position, (clock) => ({ ...clock, leftSeconds: 0 }));
      const after = withPeriodEnded(standing, termsOf(now));
      const ends = after.quarter === standing.quarter ? "" : " Change ends.";
      return { position: due(now, after), report: noted(`${periodNameOf(standing)}: time is up.${ends}`) };
    },
  },
};
