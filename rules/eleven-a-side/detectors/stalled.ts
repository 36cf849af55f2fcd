import { yardLineXMm } from "../../../geometry/field.js";
import type { CaptureSeconds } from "../../../geometry/time.js";
import { crossing } from "../../core/judging/reading.js";
import { standingCarrier, type Detector } from "./detector.js";

const STALLED = { kind: "stalled", rule: "qb.progress", stopsBoard: true };

/** The first frames of a run can be from before the motor started, so the keeper is given this much longer. */
const GRACE_SECONDS = 0.5;

/** qb.progress, house.progress: a keeper whose front was at `fromSpot` makes no headway. Make one of these for each run. */
export function stalled(fromSpot: number): Detector {
  let startSeconds: CaptureSeconds | null = null;
  let mayHaveMadeIt = false;
  return (situation, scene) =>
    standingCarrier(situation, scene).flatMap((keeper) => {
      const { field, downfield, house } = situation;
      const xMm = yardLineXMm(field, fromSpot) + downfield.x * house.progress.baseLengths * keeper.outline.lengthMm;
      const reading = crossing(STALLED, keeper, downfield, { xMm, yMm: 0 });
      startSeconds ??= scene.seconds;
      mayHaveMadeIt ||= reading.measure.marginMm <= reading.measure.uncertaintyMm;
      const isDue = scene.seconds - startSeconds >= house.progress.seconds + GRACE_SECONDS;
      return isDue && !mayHaveMadeIt ? [{ ...reading, measure: null }] : [];
    });
}
