/** Lines that change what may happen later in a play, without stopping the board. */
import { crossing } from "../../core/judging/reading.js";
import { quarterbackWithBall, standingCarrier, type Detector } from "./detector.js";

const TOUCHED_LINE = { kind: "touched-line", rule: "pass.window", stopsBoard: false };
const GOT_OUT = { kind: "got-out", rule: "house.safety", stopsBoard: false };

/** pass.window, house.push-again: any part of the quarterback's base reaches the line of scrimmage. */
export const touchedLine: Detector = (situation, scene) =>
  quarterbackWithBall(situation, scene).map((quarterback) =>
    crossing(TOUCHED_LINE, quarterback, situation.downfield, situation.pastScrimmage(0)),
  );

/** house.safety: a returner's front is a base's length beyond his own goal line, so that all of him has left the end zone. */
export const gotOut: Detector = (situation, scene) => {
  const { field, downfield } = situation;
  return standingCarrier(situation, scene).map((carrier) => {
    const xMm = downfield.x * (carrier.outline.lengthMm - (field.lengthYards * field.yardMm) / 2);
    return crossing(GOT_OUT, carrier, downfield, { xMm, yMm: 0 });
  });
};
