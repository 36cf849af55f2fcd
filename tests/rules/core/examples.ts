import type { Field } from "../../../geometry/field.js";
import { captureSeconds, motorSeconds } from "../../../geometry/time.js";
import type { Jersey, Track } from "../../../geometry/track.js";
import { buzzball } from "../../../rules/eleven-a-side/rulebook.js";
import type { Proposal } from "../../../rules/core/events.js";
import { startOf } from "../../../rules/core/game.js";
import { UNNAMED_TEAMS } from "../../../rules/core/seats.js";

/** Ten millimeters to the yard keeps the sums easy: x = 0 is the 50, and x = -100 the left 40. */
export const FIELD: Field = { yardMm: 10, lengthYards: 100, endZoneYards: 10, widthMm: 400, hashOffsetMm: 45 };

/** A game at its toss. */
export const STARTED = startOf(buzzball, FIELD, UNNAMED_TEAMS);

/** A base 30 mm long and 20 wide, facing right, measured to a twentieth of a millimeter. */
export const base = (id: string, jersey: Jersey, xMm: number, yMm: number): Track => ({
  id,
  jersey,
  pose: { xMm, yMm, headingDeg: 0 },
  outline: { lengthMm: 30, widthMm: 20, frontRadiusMm: 4, rearRadiusMm: 2 },
  uncertainty: { alongMm: 0.05, acrossMm: 0.05, headingDeg: 0.05 },
  state: "seen",
  wellFitted: true,
});

export const proposal = (id: string, changes: Partial<Proposal> = {}): Proposal => ({
  id,
  kind: "tackle",
  rule: "tackle.contact",
  stopsBoard: true,
  seconds: captureSeconds(1),
  sinceSnapSeconds: motorSeconds(1),
  certainty: "clear",
  reason: null,
  bases: ["back", "safety"],
  spot: 46.5,
  at: { xMm: -35, yMm: 0 },
  marginMm: 0,
  limitMm: 0.5,
  uncertaintyMm: 0.2,
  dependsOn: [],
  ...changes,
});
