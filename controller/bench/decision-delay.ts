import { calibrateFromCorners } from "../../calibration/calibrate.js";
import { distanceMm, type Point } from "../../geometry/pose.js";
import type { Track } from "../../geometry/track.js";
import { buzzballJudge } from "../../rules/eleven-a-side/judge.js";
import type { Judge } from "../../rules/core/call.js";
import type { Simulation } from "../../simulator/simulation.js";
import { Tracker } from "../../vision/tracking/tracker.js";
import { benchTable, FRAMES_PER_SECOND, LINE_OF_SCRIMMAGE, stagedPlays, type StagedPlay } from "./staged-plays.js";

/** A play counts as undecided if no call has come this long after its contact. */
const DECISION_TIMEOUT_SECONDS = 0.5;

const RUN = { call: "run", quarterback: null, mobileBase: false, linemen: [], pushSpent: false } as const;

export function trackNearest(tracks: readonly Track[], point: Point): Track {
  const track = tracks.toSorted((a, b) => distanceMm(a.pose, point) - distanceMm(b.pose, point)).at(0);
  if (track === undefined) throw new Error("The tracker found no bases on the simulated table.");
  return track;
}

function framesToDecide(simulation: Simulation, tracker: Tracker, play: StagedPlay): number | null {
  let judge: Judge | null = null;
  simulation.motorOn = true;
  for (let count = 0; count <= (play.contactSeconds + DECISION_TIMEOUT_SECONDS) * FRAMES_PER_SECOND; count++) {
    const { scene } = tracker.track(simulation.frame());
    judge ??= buzzballJudge(
      {
        ...RUN,
        lineOfScrimmage: LINE_OF_SCRIMMAGE,
        attacking: "right",
        carrier: trackNearest(scene.tracks, play.carrier.pose).id,
      },
      simulation.equipment.field,
    );
    const stop = judge.watch(scene).find((call) => call.stopsBoard && call.certainty === "clear");
    if (stop) return stop.kind === "tackle" ? count - play.contactSeconds * FRAMES_PER_SECOND : null;
    simulation.advance(1 / FRAMES_PER_SECOND);
  }
  return null;
}

/**
 * Gives each play's delay, in frames, from the true contact to the frame that gave a clear tackle. It is null if no
 * frame did.
 */
export function decisionDelays({ plays }: { readonly plays: number }): (number | null)[] {
  const simulation = benchTable();
  const calibration = calibrateFromCorners(simulation.table, simulation.empty());
  const delays: (number | null)[] = [];
  for (const play of stagedPlays(simulation)) {
    if (delays.push(framesToDecide(simulation, new Tracker(calibration), play)) >= plays) break;
  }
  simulation.close();
  return delays;
}
