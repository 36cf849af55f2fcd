import { distanceMm, type Pose } from "../../geometry/pose.js";
import { candidatePoses } from "./candidates.js";
import { endForEnd, measure, roughly, type Find, type Still } from "./find.js";
import { standsAt } from "./presence.js";

const MOST_CANDIDATES = 900;
const FINALISTS_PER_PLACE = 3;
const LEAST_ROUGH_MERIT = 0.04;

function tryPose(still: Still, start: Pose): { pose: Pose; merit: number } {
  const { view, fitter } = still;
  const rim = fitter.typicalRim;
  const present = Math.min(1, 2 * standsAt(still, start));
  if (present === 0) return { pose: start, merit: 0 };
  const shell = fitter.shell(view, start, rim);
  const { pose, support } = fitter.pose(view, roughly(start), rim, shell.color, 2);
  return { pose, merit: support * shell.evenness * present };
}

/** Everything that has a base's outline, both ways round. Several finds may be rivals for one place. */
export function findByOutline(still: Still): Find[] {
  const { typical } = still.fitter;
  const rough = candidatePoses(still)
    .slice(0, MOST_CANDIDATES)
    .map((pose) => tryPose(still, pose))
    .filter(({ merit }) => merit > LEAST_ROUGH_MERIT)
    .sort((a, b) => b.merit - a.merit);

  const finalists: Pose[] = [];
  for (const { pose } of rough) {
    const rivals = finalists.filter((other) => distanceMm(other, pose) < 0.7 * typical.widthMm);
    if (rivals.length < FINALISTS_PER_PLACE && rivals.every((other) => distanceMm(other, pose) > 0.7))
      finalists.push(pose);
  }
  return finalists.flatMap((pose) => [pose, endForEnd(pose)]).map((pose) => measure(still, roughly(pose)));
}
