import type { Declaration, LineUpRules } from "../../core/video-rules.js";
import { readFormation } from "../formation.js";
import { implausibilityOf, isLinedUpAsDefense } from "../plausibility.js";
import type { Play } from "../play.js";

/** A video begins at the snap, when no push has been spent. */
export const playAtSnap = (declaration: Declaration): Play => ({ ...declaration, pushSpent: false });

export const lineUpRules: LineUpRules = {
  offenseOf: (tracks, field) => (isLinedUpAsDefense(tracks, "dark", field) ? "light" : "dark"),
  formationOf: readFormation,
  implausibilityOf: (tracks, declaration, field) => implausibilityOf(tracks, playAtSnap(declaration), field),
};
