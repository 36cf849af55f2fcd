import { inbounds } from "../../../geometry/field.js";
import type { Track } from "../../../geometry/track.js";
import { crossing, type Measure, type Reading, type Topic } from "../../core/judging/reading.js";
import { standing, standingCarrier, type Detector, type Situation } from "./detector.js";

const OUT_OF_BOUNDS = { kind: "out-of-bounds", rule: "house.ob", stopsBoard: true };
const STEPPED_OUT = { kind: "stepped-out", rule: "pass.eligible", stopsBoard: false };

/** Whoever is farther inside than this is not followed from frame to frame. */
const WATCHED_MM = 10;

function leaving(topic: Topic, player: Track, { field, house }: Situation): Reading & { measure: Measure } {
  const { rightMm, farMm } = inbounds(field, house.ob.overhangMm);
  const x = player.pose.xMm < 0 ? -1 : 1;
  const y = player.pose.yMm < 0 ? -1 : 1;
  const corner = { xMm: x * rightMm, yMm: y * farMm };
  const side = crossing(topic, player, { x: 0, y }, corner);
  const end = crossing(topic, player, { x, y: 0 }, corner);
  return side.measure.marginMm <= end.measure.marginMm ? side : end;
}

/** house.ob: any part of the carrier's base reaches a sideline or an end line. */
export const outOfBounds: Detector = (situation, scene) =>
  standingCarrier(situation, scene).map((carrier) => leaving(OUT_OF_BOUNDS, carrier, situation));

/** pass.eligible: one of the offense goes out of bounds, after which he cannot be thrown to. */
export const steppedOut: Detector = (situation, scene) =>
  standing(scene)
    .filter(({ jersey }) => jersey === "dark")
    .map((player) => leaving(STEPPED_OUT, player, situation))
    .filter(({ measure }) => measure.marginMm < WATCHED_MM);
