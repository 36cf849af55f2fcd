/** Bases that are set out for the test bench, in lanes along the field. */
import { crc32 } from "node:zlib";
import { yardLineXMm } from "../../geometry/field.js";
import { clamp } from "../../geometry/statistics.js";
import { usualOutline, type Equipment } from "../equipment.js";
import type { SetOutWork, SimulatedBase } from "../hand-work.js";
import type { Gait, Player } from "../player.js";
import { Random } from "../random.js";

const START_YARD_LINE = 5;
/** A hand leaves this much room between the noses of a pair. */
const PAIR_GAP_MM = 1;
/** A hand sets a base down with errors of these deviations. */
const HAND = { placeMm: 1, headingDeg: 1 };

/** A base that its owner has tuned runs straighter and more steadily than one from the box. */
function benchGaitOf({ seed, speedShare, turnDegPerS, strengthShare }: SimulatedBase): Gait {
  const random = new Random(crc32(seed));
  return {
    speedMmPerS: random.between(45, 85) * clamp(1 + speedShare, 0.2, 2),
    turnDegPerS: random.spread(2.5) + turnDegPerS,
    driftDeg: random.spread(1),
    strength: random.between(0.8, 1.4) * clamp(1 + strengthShare, 0.2, 3),
    unsteadiness: 0.4,
  };
}

/** The first base has the far lane. The bases of a pair meet at midfield, between guides that keep them in line. */
export function benchLineUp(equipment: Equipment, { bases, inPairs }: SetOutWork, random: Random): Player[] {
  const { field } = equipment;
  const outline = usualOutline(equipment);
  const perLane = inPairs ? 2 : 1;
  const laneMm = field.widthMm / (Math.ceil(bases.length / perLane) + 1);
  return bases.map((base, index): Player => {
    const yMm = field.widthMm / 2 - laneMm * (Math.floor(index / perLane) + 1);
    const way = index % 2 === 0 ? -1 : 1;
    const pose = inPairs
      ? { xMm: (way * (outline.lengthMm + PAIR_GAP_MM)) / 2, yMm, headingDeg: way < 0 ? 0 : 180 }
      : {
          xMm: yardLineXMm(field, START_YARD_LINE) + random.spread(HAND.placeMm),
          yMm: yMm + random.spread(HAND.placeMm),
          headingDeg: random.spread(HAND.headingDeg),
        };
    const gait = { ...benchGaitOf(base), ...(inPairs && { isGuided: true }) };
    return { id: `bench ${index + 1}`, jersey: way < 0 ? "dark" : "light", pose, outline, gait, stance: "sprinter" };
  });
}
