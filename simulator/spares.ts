import { inbounds } from "../geometry/field.js";
import { insideRim, RIM_WIDTH_MM, usualOutline, type Equipment } from "./equipment.js";
import { scripted, type Player } from "./player.js";
import type { Random } from "./random.js";

export type Bench = "rim" | "apron";

/** Players who wait in a row along each sideline, dark on the near side and light on the far. */
export function sparePlayers(equipment: Equipment, count: number, bench: Bench, random: Random): Player[] {
  const { field, base } = equipment;
  const rimMm = insideRim(field).farMm;
  const asideMm = bench === "rim" ? rimMm + RIM_WIDTH_MM / 2 : (inbounds(field).farMm + rimMm) / 2;
  const pitchMm = 1.3 * base.lengthMm;
  const firstXMm = random.between(-0.5, 0.5) * inbounds(field).rightMm - (pitchMm * count) / 4;
  return Array.from({ length: count }, (_, index) => {
    const side = index % 2 === 0 ? -1 : 1;
    const pose = {
      xMm: firstXMm + pitchMm * Math.floor(index / 2),
      yMm: side * asideMm,
      headingDeg: random.pick([0, 180]) + random.spread(5),
    };
    const jersey = side < 0 ? "dark" : "light";
    return scripted({ id: `spare-${String(index + 1)}`, jersey, pose }, usualOutline(equipment));
  });
}
