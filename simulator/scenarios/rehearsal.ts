import { yardLineXMm } from "../../geometry/field.js";
import { farthestPoint, gapBetween } from "../../geometry/outline.js";
import { distanceMm } from "../../geometry/pose.js";
import { DROPBACK_LIMIT_YARDS } from "../../rules/buzzball/detectors/dropback.js";
import type { Equipment } from "../equipment.js";
import type { LineUp } from "../formations/line-up.js";
import { STEP_SECONDS } from "../physics/pronged-base.js";
import { TOUCHING_MM, VibratingBoard } from "../physics/vibrating-board.js";
import type { TruePlayer } from "../player.js";
import { Random } from "../random.js";
import type { Scenario } from "./scenario.js";

export type Ending = "contact" | "graze" | "push" | "too-deep" | "out" | "goal" | "fall";

const LONGEST_SECONDS = 4;
const STEPS_PER_LOOK = 2;
/** Nearer than this, a camera may be in doubt. */
const CLOSE_MM = 1.5;
/** An ending is clean if nothing else came close to ending the play, and it came itself this soon after it was close. */
const CLOSING_SECONDS = 0.2;
/** A contact is a graze if the bases are well apart again this soon. */
const GRAZE_SECONDS = 0.09;

/** How far the carrier is from each way of ending a play to the right. */
function marginsMm(
  { field }: Equipment,
  teams: LineUp,
  carrier: TruePlayer,
  players: readonly TruePlayer[],
): Record<Exclude<Ending, "graze">, number> {
  const reachMm = (x: number, y: number): number => {
    const { xMm, yMm } = farthestPoint(carrier, { x, y });
    return x * xMm + y * yMm;
  };
  const near = players.filter(({ pose }) => distanceMm(pose, carrier.pose) < 2 * carrier.outline.lengthMm);
  const gapMm = (others: readonly TruePlayer[]): number =>
    Math.min(...others.map((other) => gapBetween(carrier, other).gapMm));
  const isQuarterback = carrier.id === teams.quarterback;
  const limitMm = yardLineXMm(field, teams.lineOfScrimmage - DROPBACK_LIMIT_YARDS);
  return {
    contact: gapMm(near.filter(({ jersey }) => jersey === "light")) - TOUCHING_MM,
    push: isQuarterback ? gapMm(near.filter(({ id }) => teams.linemen.includes(id))) - TOUCHING_MM : Infinity,
    "too-deep": isQuarterback ? -reachMm(-1, 0) - limitMm : Infinity,
    out: field.widthMm / 2 - Math.max(reachMm(0, 1), reachMm(0, -1)),
    goal: yardLineXMm(field, field.lengthYards) - reachMm(1, 0),
    fall: carrier.fall === null ? Infinity : 0,
  };
}

/** Plays a scenario unseen. Gives its ending, or null if it has no clean one or anyone but the carrier falls. */
export function rehearse(
  equipment: Equipment,
  teams: LineUp,
  scenario: Scenario,
): { readonly ending: Ending; readonly seconds: number } | null {
  const board = new VibratingBoard(equipment, scenario.players, new Random(scenario.luck));
  const index = scenario.players.findIndex(({ id }) => id === scenario.carrier);
  let close: { readonly ending: Ending; readonly seconds: number } | null = null;
  try {
    for (let step = 1; step * STEP_SECONDS <= LONGEST_SECONDS; step++) {
      const seconds = step * STEP_SECONDS;
      board.step(true, seconds);
      if (step % STEPS_PER_LOOK !== 0) continue;
      const players = board.truth(seconds);
      if (players.some(({ fall }, at) => fall !== null && at !== index)) return null;
      const margins = Object.entries(marginsMm(equipment, teams, players[index], players)) as [Ending, number][];
      for (const [ending, marginMm] of margins.filter(([, mm]) => mm < CLOSE_MM)) {
        close ??= { ending, seconds };
        if (ending !== close.ending || seconds > close.seconds + CLOSING_SECONDS) return null;
        if (marginMm > 0) continue;
        for (let more = 1; more * STEP_SECONDS <= GRAZE_SECONDS; more++)
          board.step(true, seconds + more * STEP_SECONDS);
        const after = board.truth(seconds + GRAZE_SECONDS);
        const hasParted = marginsMm(equipment, teams, after[index], after).contact > CLOSE_MM;
        return { ending: ending === "contact" && hasParted ? "graze" : ending, seconds };
      }
    }
    return null;
  } finally {
    board.free();
  }
}
