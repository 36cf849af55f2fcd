import { leaving, standing } from "../../core/judging/detectors.js";
import { offenseIn } from "../play.js";
import { standingCarrier, type Detector, type StopRule } from "./detector.js";

const OUT_OF_BOUNDS = { kind: "out-of-bounds", rule: "house.ob", stopsBoard: true };
const STEPPED_OUT = { kind: "stepped-out", rule: "pass.eligible", stopsBoard: false };

/** Whoever is farther inside than this is not followed from frame to frame. */
const WATCHED_MM = 10;

/** house.ob: any part of the carrier's base reaches a sideline or an end line. */
export const outOfBounds: StopRule = {
  topic: OUT_OF_BOUNDS,
  name: "Out of bounds",
  denial: "In bounds",
  happened: "The carrier's base reached the boundary.",
  mayHaveHappened: "The carrier's base may have reached the boundary.",
  target: "the boundary",
  detect: (situation, scene) =>
    standingCarrier(situation, scene).map((carrier) =>
      leaving(OUT_OF_BOUNDS, carrier, situation.field, situation.house.ob.overhangMm),
    ),
};

/** pass.eligible: one of the offense goes out of bounds, after which he cannot be thrown to. */
export const steppedOut: Detector = ({ play, field, house }, scene) =>
  standing(scene)
    .filter(({ jersey }) => jersey === offenseIn(play))
    .map((player) => leaving(STEPPED_OUT, player, field, house.ob.overhangMm))
    .filter(({ measure }) => measure.marginMm < WATCHED_MM);
