import { yardLineAt, type Field } from "../../geometry/field.js";
import { farthestPoint } from "../../geometry/outline.js";
import type { Judge } from "../core/call.js";
import { DetectorJudge } from "../core/judging/detector-judge.js";
import { contact } from "./detectors/contact.js";
import { situationOf } from "./detectors/detector.js";
import { dropback } from "./detectors/dropback.js";
import { fallen } from "./detectors/fallen.js";
import { outOfBounds } from "./detectors/out-of-bounds.js";
import { push } from "./detectors/push.js";
import { sack } from "./detectors/sack.js";
import { tackle } from "./detectors/tackle.js";
import { touchdown } from "./detectors/touchdown.js";
import { unseen } from "./detectors/unseen.js";
import type { Play } from "./play.js";

/** The rules that stop the board when a distance runs out. */
export const STOPS = [tackle, sack, push, dropback, outOfBounds, touchdown];

/** A judge for one run of the board under the BuzzBall rules. */
export function buzzballJudge(play: Play, field: Field): Judge {
  const situation = situationOf(play, field);
  const others = [fallen, contact, unseen()];
  return new DetectorJudge({
    stops: (scene) => STOPS.flatMap((detector) => detector(situation, scene)),
    others: (scene) => others.flatMap((detector) => detector(situation, scene)),
    // house.spot: a base is spotted at its front.
    spotOf: (track) => yardLineAt(field, farthestPoint(track, situation.downfield).xMm),
  });
}
