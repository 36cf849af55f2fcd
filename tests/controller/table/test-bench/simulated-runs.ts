import { meanBy, range } from "es-toolkit";
import type { PathPoint } from "../../../../controller/messages/test-bench.js";
import type { MappedPath } from "../../../../controller/table/test-bench/board-map/velocities.js";
import type { Area } from "../../../../geometry/field.js";
import { wrapDegrees } from "../../../../geometry/pose.js";
import { STANDARD_EQUIPMENT, usualOutline } from "../../../../simulator/equipment.js";
import { COARSE_STEP_SECONDS } from "../../../../simulator/physics/pronged-base.js";
import { vibrationGainAt, type Surface } from "../../../../simulator/physics/surface.js";
import { VibratingBoard } from "../../../../simulator/physics/vibrating-board.js";
import { scripted } from "../../../../simulator/player.js";
import { Random } from "../../../../simulator/random.js";

export const UNEVEN: Surface = {
  patches: [
    { xMm: -180, yMm: 35, radiusMm: 150, gain: 1.4 },
    { xMm: 180, yMm: -100, radiusMm: 130, gain: 0.3 },
  ],
  slopeMmPerS: { x: 4, y: -3 },
};

export interface Session {
  readonly surface: Surface;
  readonly seed: number;
  readonly runs: number;
  /** Each base is named for its lane, whichever base it is. */
  readonly isMisnamed?: boolean;
  /** Each base always starts from the same place, and faces the same way. */
  readonly keepsLanes?: boolean;
  /** The deviation of the motor's power from run to run, and of each base's speed, as shares. */
  readonly unsteadyShare?: number;
}

/** The true gain of an area, as the mean over a grid of points. */
export const trueGainOf = (surface: Surface, { leftMm, rightMm, nearMm, farMm }: Area): number =>
  meanBy(range(64), (index) =>
    vibrationGainAt(surface, {
      xMm: leftMm + (((index % 8) + 0.5) / 8) * (rightMm - leftMm),
      yMm: nearMm + ((Math.floor(index / 8) + 0.5) / 8) * (farMm - nearMm),
    }),
  );

/** Eight bases of different gaits run for four seconds at a time. Their poses have a camera's noise. */
export function simulatedRuns(session: Session): MappedPath[][] {
  const { surface, seed, isMisnamed = false, keepsLanes = false, unsteadyShare = 0 } = session;
  const random = new Random(seed);
  const gaits = range(8).map(() => ({
    speedMmPerS: random.between(35, 100),
    turnDegPerS: random.spread(6),
    driftDeg: random.spread(4),
    strength: 1,
    unsteadiness: 1,
  }));
  return range(session.runs).map(() => {
    const [shift, way] = keepsLanes ? [0, 1] : [random.index(8), random.sign()];
    const startMm = keepsLanes ? -360 : way * random.between(-400, 150);
    const power = 1 + random.spread(unsteadyShare);
    const players = gaits.map((gait, index) => {
      const pose = { xMm: startMm, yMm: (((index + shift) % 8) - 3.5) * 50, headingDeg: way > 0 ? 0 : 180 };
      const speedMmPerS = gait.speedMmPerS * power * (1 + random.spread(unsteadyShare));
      return scripted({ id: `${index}`, jersey: "dark", pose, ...gait, speedMmPerS }, usualOutline(STANDARD_EQUIPMENT));
    });
    const board = new VibratingBoard({ ...STANDARD_EQUIPMENT, surface }, players, random.fork(), COARSE_STEP_SECONDS);
    const poses = players.map((): PathPoint[] => []);
    for (let step = 1; step <= 240; step++) {
      const seconds = step * COARSE_STEP_SECONDS;
      board.step(true, seconds);
      if (step % 3 > 0) continue;
      board.truth(seconds).forEach(({ pose: { xMm, yMm, headingDeg } }, index) => {
        const lastDeg = poses[index].at(-1)?.headingDeg ?? headingDeg;
        const seen = { xMm: xMm + random.spread(0.2), yMm: yMm + random.spread(0.2) };
        poses[index].push({
          seconds,
          ...seen,
          headingDeg: lastDeg + wrapDegrees(headingDeg - lastDeg) + random.spread(1),
        });
      });
    }
    const ends = board.truth(4);
    board.free();
    return ends.map(({ id, fall }, index) => ({
      base: isMisnamed ? `${(index + shift) % 8}` : id,
      poses: poses[index],
      isTrusted: !fall,
      wasTouched: true,
    }));
  });
}
