import type { Field } from "../../../geometry/field.js";
import { END_ZONE_YARDS, LENGTH_YARDS, WIDTH_YARDS } from "../field.js";
import type { Settings } from "./settings.js";

/** five.field: the middle of a longer board, or the whole of any other, with its goal lines taken as 60 yards apart. */
export function fieldOn(painted: Field, { board }: Settings): Field {
  const { yardMm, lengthYards, endZoneYards, widthMm } = painted;
  if (lengthYards === LENGTH_YARDS) return painted;
  if (lengthYards < LENGTH_YARDS) {
    const share = lengthYards / LENGTH_YARDS;
    return { ...painted, lengthYards: LENGTH_YARDS, yardMm: yardMm * share, endZoneYards: endZoneYards / share };
  }
  return {
    ...painted,
    lengthYards: LENGTH_YARDS,
    endZoneYards: Math.min(END_ZONE_YARDS, endZoneYards + (lengthYards - LENGTH_YARDS) / 2),
    widthMm: board.paintedSidelines ? widthMm : Math.min(widthMm, WIDTH_YARDS * yardMm),
  };
}
