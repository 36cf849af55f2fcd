import { crossing } from "../../core/judging/reading.js";
import { standingCarrier, type Detector } from "./detector.js";

const TOUCHDOWN = { kind: "touchdown", rule: "house.td", stopsBoard: true };

/** house.td: the carrier's front reaches the goal line that he attacks. */
export const touchdown: Detector = (situation, scene) => {
  const { field, downfield } = situation;
  const goalLine = { xMm: (downfield.x * field.lengthYards * field.yardMm) / 2, yMm: 0 };
  return standingCarrier(situation, scene).map((carrier) => crossing(TOUCHDOWN, carrier, downfield, goalLine));
};
