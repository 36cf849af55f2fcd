import type { Scene } from "../../../geometry/track.js";
import type { Reading } from "../../core/judging/reading.js";
import type { Situation, StopRule } from "./detector.js";
import * as registry from "./registry.js";

/** Calls that come at the very same moment are listed in this order, and then in the order of their kinds. */
const LISTED_FIRST = ["tackle", "sack", "push"];

const rankOf = ({ topic: { kind } }: StopRule): number =>
  LISTED_FIRST.includes(kind) ? LISTED_FIRST.indexOf(kind) : LISTED_FIRST.length;

export const STOP_RULES: readonly StopRule[] = Object.values(registry).sort(
  (a, b) => rankOf(a) - rankOf(b) || (a.topic.kind < b.topic.kind ? -1 : 1),
);

export const stopReadings = (situation: Situation, scene: Scene): Reading[] =>
  STOP_RULES.flatMap(({ detect }) => detect(situation, scene));
