import { inbounds } from "../../../geometry/field.js";
import { crossing } from "../../core/judging/reading.js";
import { standingCarrier, type Detector } from "./detector.js";

const OUT_OF_BOUNDS = { kind: "out-of-bounds", rule: "house.ob", stopsBoard: true };

/** house.ob: any part of the carrier's base reaches a sideline or an end line. */
export const outOfBounds: Detector = (situation, scene) =>
  standingCarrier(situation, scene).map((carrier) => {
    const { rightMm, farMm } = inbounds(situation.field);
    const x = carrier.pose.xMm < 0 ? -1 : 1;
    const y = carrier.pose.yMm < 0 ? -1 : 1;
    const corner = { xMm: x * rightMm, yMm: y * farMm };
    const side = crossing(OUT_OF_BOUNDS, carrier, { x: 0, y }, corner);
    const end = crossing(OUT_OF_BOUNDS, carrier, { x, y: 0 }, corner);
    return side.measure.marginMm <= end.measure.marginMm ? side : end;
  });
