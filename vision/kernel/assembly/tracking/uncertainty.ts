import { view } from "../placing";
import { attempt } from "./attempt";
import { Body } from "./body";
import {
  BLUR_ERROR_SHARE,
  HEADING_ERROR_SHARE,
  HEIGHT_ERROR_SHARE,
  LAG_SECONDS,
  PIXEL_ERROR_SHARE,
  PLACE_ERROR_SHARE,
  POOR_CONFIDENCE_SHARE,
  POOR_MM,
  UNFITTED_DEG,
  UNFITTED_MM,
  UNLIKE_MM,
} from "./thresholds";

function variance(sigma: f64): f64 {
  return sigma * sigma;
}

/** Gives a base the uncertainty to state for `attempt`, counting that of the outline too, since a gap depends on both. */
export function stateUncertainty(body: Body): void {
  const everyWay =
    variance(PIXEL_ERROR_SHARE * attempt.mmPerPx) +
    variance(BLUR_ERROR_SHARE * view.blurMm) +
    variance(LAG_SECONDS * body.speedMmPerS) +
    variance(POOR_MM * max(0, POOR_CONFIDENCE_SHARE - body.confidenceShare)) +
    variance(UNLIKE_MM * (1 - attempt.similarity)) +
    variance(UNFITTED_MM * (1 - attempt.isFitted));
  const byFit = PLACE_ERROR_SHARE * body.errorScale;
  const byLean = HEIGHT_ERROR_SHARE * body.heightSigmaMm;
  body.alongSigmaMm = sqrt(
    everyWay +
      variance(byFit * attempt.alongSigmaMm) +
      variance(body.endSigmaMm) +
      variance(byLean * attempt.leanAlong),
  );
  body.acrossSigmaMm = sqrt(
    everyWay +
      variance(byFit * attempt.acrossSigmaMm) +
      variance(body.sideSigmaMm) +
      variance(byLean * attempt.leanAcross),
  );
  body.headingSigmaDeg = sqrt(
    variance(HEADING_ERROR_SHARE * body.errorScale * attempt.headingSigmaDeg) +
      variance(UNFITTED_DEG * (1 - attempt.isFitted)),
  );
  body.sharedSigmaMm = view.sigmaMm;
}
