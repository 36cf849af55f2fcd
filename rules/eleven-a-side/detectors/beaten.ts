import { standing } from "../../core/judging/detectors.js";
import { touching } from "../../core/judging/reading.js";
import { EPISODE } from "../../core/judging/thresholds.js";
import { standingCarrier, type Detector } from "./detector.js";

const BROKE_FREE = { kind: "broke-free", rule: "broken-tackles.beaten", stopsBoard: false };

/**
 * broken-tackles.beaten: a beaten tackler has surely parted from the carrier. This takes him off the situation's list,
 * so that his next touch is a tackle.
 */
export const brokeFree: Detector = (situation, scene) =>
  standingCarrier(situation, scene).flatMap((carrier) =>
    standing(scene)
      .filter(({ id }) => situation.beaten.has(id))
      .flatMap((tackler) => touching(BROKE_FREE, [carrier, tackler], situation.house.contact.touchingMm, Infinity))
      .flatMap((reading) => {
        const { measure, tracks } = reading;
        const isSeen = tracks.every(({ state }) => state === "seen");
        if (measure === null || !isSeen) return [];
        const partedByMm = measure.marginMm - measure.limitMm - EPISODE.partedMm;
        if (partedByMm > -measure.uncertaintyMm) situation.mayHaveParted.add(tracks[1].id);
        if (partedByMm <= measure.uncertaintyMm) return [];
        situation.beaten.delete(tracks[1].id);
        return [{ ...reading, measure: null }];
      }),
  );
