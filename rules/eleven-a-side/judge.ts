import type { Field } from "../../geometry/field.js";
import { opposite } from "../../geometry/pose.js";
import type { Judge } from "../core/call.js";
import { DetectorJudge } from "../core/judging/detector-judge.js";
import { frontYardLine } from "../core/judging/detectors.js";
import { contact } from "./detectors/contact.js";
import { situationOf, type Detector } from "./detectors/detector.js";
import { fallen } from "./detectors/fallen.js";
import { ballTouched } from "./detectors/loose-ball.js";
import { stopReadings } from "./detectors/stop-rules.js";
import { USUAL_HOUSE, type House } from "./house.js";
import { offenseIn, type Play } from "./play.js";

const SIDE_COUNT = 11;

/**
 * A judge for one run of the board in which someone has the ball. The detectors in `watching` read every frame beside the
 * rulebook's own. Its `watch` throws if the first scene that is not doubted has no track with the carrier's id.
 */
export function buzzballJudge(
  play: Play,
  field: Field,
  house: House = USUAL_HOUSE,
  watching: readonly Detector[] = [contact],
): Judge {
  const judge = carriedBallJudge(play, field, house, watching);
  let isCarrierKnown = false;
  return {
    watch(scene) {
      const ids = isCarrierKnown ? [] : scene.tracks.map(({ id }) => id);
      isCarrierKnown ||= ids.includes(play.carrier);
      if (!isCarrierKnown && scene.doubt === null)
        throw new Error(
          `The carrier ${JSON.stringify(play.carrier)} is not one of the tracks: ${ids.join(", ") || "there are none"}.`,
        );
      return judge.watch(scene);
    },
    end: (ending) => judge.end(ending),
    calls: () => judge.calls(),
  };
}

/** The same judge without the check on the carrier, which a table makes itself so that it can tell the coaches. */
export function carriedBallJudge(play: Play, field: Field, house: House, watching: readonly Detector[]): DetectorJudge {
  const situation = situationOf(play, field, house);
  const others = [fallen, ...watching];
  return new DetectorJudge({
    stops: (scene) => stopReadings(situation, scene),
    others: (scene) => others.flatMap((detector) => detector(situation, scene)),
    // house.spot: a base is spotted at its front.
    spotOf: (track) => frontYardLine(track, field, situation.downfield),
    carrying: { carrier: play.carrier, rule: "tackle.contact", sideCount: SIDE_COUNT },
  });
}

/** A judge for one run of the board in which the ball lies on it. `attacking` is the way that the offense goes. */
export function looseBallJudge(play: Play, field: Field, house: House, watching: readonly Detector[]): Judge {
  const situation = situationOf(play, field, house);
  const { downfield } = situation;
  return new DetectorJudge({
    stops: (scene) => ballTouched(situation, scene),
    others: (scene) => watching.flatMap((detector) => detector(situation, scene)),
    spotOf: (track) => frontYardLine(track, field, track.jersey === offenseIn(play) ? downfield : opposite(downfield)),
  });
}
