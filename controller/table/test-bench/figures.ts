/** Turns a base's trace into figures, each with its error bar. */
import { distanceMm, headingOf, toRadians, type Direction, type Point } from "../../../geometry/pose.js";
import type { Measured, PushFigures, SpeedFigures } from "../../messages/test-bench.js";
import { endOf, thinnedTrace, type TracePoint, type Trace } from "./trace.js";

/** An error bar is this many standard deviations, which holds the truth 19 times in 20. */
const SIGMAS = 2;

/** These are standard deviations of the errors that the tracker does not report. */
const UNREPORTED = {
  /** A base that is seen from another side at the end of its run is fitted a little differently. */
  placeMm: 0.15,
  headingDeg: 0.5,
  /** The calibration's scale varies over the board by this share. */
  scaleShare: 0.001,
  /** A relay's contacts close and open a little after it reports that they have. */
  motorSeconds: 0.01,
  /** A path that is measured in straight steps is wrong by this share. */
  pathShare: 0.003,
};

/** A path is measured in steps this long, since the noise of shorter ones would add to its length. */
const PATH_STEP_MM = 8;

const measured = (value: number, ...sigmas: readonly number[]): Measured => ({
  value: Math.round(100 * value) / 100,
  error: Math.ceil(100 * SIGMAS * Math.hypot(...sigmas)) / 100,
});

const placeSigmaMm = ({ uncertainty, sharedSigma }: TracePoint): number =>
  Math.hypot(
    Math.max(uncertainty.alongMm, uncertainty.acrossMm),
    Math.max(sharedSigma?.xMm ?? 0, sharedSigma?.yMm ?? 0),
    UNREPORTED.placeMm,
  );

const headingSigmaDeg = ({ uncertainty }: TracePoint): number =>
  Math.hypot(uncertainty.headingDeg, UNREPORTED.headingDeg);

const travelSigmaMm = (start: TracePoint, end: TracePoint): number =>
  Math.hypot(placeSigmaMm(start), placeSigmaMm(end), UNREPORTED.scaleShare * distanceMm(start.pose, end.pose));

const travelAlongMm = (from: Point, to: Point, { x, y }: Direction): number =>
  (to.xMm - from.xMm) * x + (to.yMm - from.yMm) * y;

/** A base that turns as it goes travels an arc, which is longer than its chord. */
function arcMm({ pose: from }: TracePoint, { pose: to }: TracePoint): number {
  const halfTurn = Math.min(Math.PI / 2, toRadians(Math.abs(to.headingDeg - from.headingDeg)) / 2);
  return distanceMm(from, to) * (halfTurn === 0 ? 1 : halfTurn / Math.sin(halfTurn));
}

/** The base's long axis at its start, pointing the way that it set off. */
function aimOf(steps: Trace): Direction {
  const { x, y } = headingOf(steps[0].pose);
  return travelAlongMm(steps[0].pose, steps[1].pose, { x, y }) < 0 ? { x: -x, y: -y } : { x, y };
}

export function speedFiguresOf(trace: Trace, motorSeconds: number): SpeedFigures {
  const [start, end] = [trace[0], endOf(trace)];
  const steps = thinnedTrace(trace, (kept, next) => distanceMm(kept.pose, next.pose) >= PATH_STEP_MM);
  const pathMm = steps.slice(1).reduce((sum, step, index) => sum + arcMm(steps[index], step), 0);
  const speed = pathMm / motorSeconds;
  const aim = aimOf(steps);
  const sigmaMm = travelSigmaMm(start, end);
  const aimSigmaMm = travelAlongMm(start.pose, end.pose, aim) * toRadians(headingSigmaDeg(start));
  return {
    speedMmPerS: measured(
      speed,
      sigmaMm / motorSeconds,
      speed * UNREPORTED.pathShare,
      (speed * UNREPORTED.motorSeconds) / motorSeconds,
    ),
    distanceMm: measured(distanceMm(start.pose, end.pose), sigmaMm),
    driftMm: measured(travelAlongMm(start.pose, end.pose, { x: -aim.y, y: aim.x }), sigmaMm, aimSigmaMm),
    turnDeg: measured(end.pose.headingDeg - start.pose.headingDeg, headingSigmaDeg(start), headingSigmaDeg(end)),
  };
}

/** A push is how far the middle of the pair moved, so any gap at the start counts for neither base. */
export function pushFiguresOf(trace: Trace, opponent: Trace): PushFigures {
  const [from, to] = [trace[0].pose, opponent[0].pose];
  const apartMm = distanceMm(from, to);
  const toward = { x: (to.xMm - from.xMm) / apartMm, y: (to.yMm - from.yMm) / apartMm };
  const [own, other] = [trace, opponent].map((each) => ({
    mm: travelAlongMm(each[0].pose, endOf(each).pose, toward),
    sigmaMm: travelSigmaMm(each[0], endOf(each)),
  }));
  // Two bases that stand together share much of their error, so their mean is taken to be no surer than either.
  return { pushMm: measured((own.mm + other.mm) / 2, Math.max(own.sigmaMm, other.sigmaMm)) };
}
