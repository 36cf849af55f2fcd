/** One run of the test bench on a random table, through pixels, beside the simulator's truth. */
import { gapBetween } from "../../../geometry/outline.js";
import { distanceMm, headingOf, wrapDegrees, type Pose } from "../../../geometry/pose.js";
import type { Scene } from "../../../geometry/track.js";
import { consumerTable } from "../../../simulator/consumer-table.js";
import { isInsideRim } from "../../../simulator/equipment.js";
import type { Player, TruePlayer } from "../../../simulator/player.js";
import { randomTable } from "../../../simulator/random-table.js";
import { Simulation } from "../../../simulator/simulation.js";
import { arrangementOf, opponentLaneOf } from "../../messages/test-bench-lanes.js";
import type { BenchFlaw, BenchKind, BenchLane, FigureName } from "../../messages/test-bench.js";
import { PixelTracking } from "../../table/self-play/pixel-tracking.js";
import { RunScenes } from "../../table/test-bench/run-scenes.js";
import type { FilmedRun } from "../../table/test-bench/measure-run.js";

const FPS = 30;
const STEPS_PER_FRAME = 8;
/** The button is pressed as soon as the camera has found the bases. */
const FRAMES_AT_REST = { least: 18, most: 120 };
const TRUE_TOUCH_MM = 0.1;
/** A lane belongs to the true base that started within this distance of it. */
const MATCH_MM = 6;

export interface BenchTrialJob {
  readonly seed: number;
  readonly tables: "plain" | "consumer";
  readonly kind: BenchKind;
  readonly seconds: number;
}

interface TrueLane {
  readonly start: Pose;
  readonly figures: Readonly<Partial<Record<FigureName, number>>>;
  readonly flaws: readonly BenchFlaw[];
}

export interface BenchTrial {
  /** This is null if the bench would have refused to start. */
  readonly filmed: FilmedRun | null;
  readonly truth: readonly TrueLane[];
}

/** The bases are untuned ones from a game's line-up, so some loop, fall or collide. They face either end. */
function setOut(simulation: Simulation, kind: BenchKind, mixedBases: boolean): Player[] {
  const { field } = simulation.equipment;
  const { players } = simulation.lineUp(35, "right", { mixedBases });
  const random = simulation.drawLots();
  const lanes = 1 + random.index(Math.min(kind === "push" ? 6 : 12, Math.floor(field.widthMm / 32) - 1));
  const isOneTeam = random.chance(0.5);
  const pool = players.filter(({ jersey }) => !isOneTeam || lanes > 5 || jersey === "dark");
  const way = random.sign();
  const startMm = -way * field.yardMm * random.between(25, 50);
  return Array.from({ length: kind === "push" ? 2 * lanes : lanes }, (_, index): Player => {
    const [player] = pool.splice(random.index(pool.length), 1);
    const yMm = field.widthMm * (0.5 - (1 + (kind === "push" ? index >> 1 : index)) / (lanes + 1));
    if (kind === "speed")
      return {
        ...player,
        pose: { xMm: startMm + random.spread(3), yMm, headingDeg: 90 - 90 * way + random.spread(2) },
      };
    const side = index % 2 === 0 ? -1 : 1;
    const pose = { xMm: startMm / 2 + side * (player.outline.lengthMm / 2 + 0.5), yMm, headingDeg: 90 + 90 * side };
    return { ...player, pose, gait: { ...player.gait, isGuided: true } };
  });
}

function trueLaneOf(
  steps: readonly (readonly TruePlayer[])[],
  index: number,
  job: BenchTrialJob,
  simulation: Simulation,
): TrueLane {
  const own = steps.map((players) => players[index]);
  const [{ pose: start }, { pose: end, fall }] = [own[0], own[own.length - 1]];
  const sum = (step: (from: Pose, to: Pose) => number): number =>
    own.slice(1).reduce((total, { pose }, at) => total + step(own[at].pose, pose), 0);
  const aim = headingOf(start);
  const opponent = job.kind === "push" ? opponentLaneOf(index) : index;
  const advanceMm = (of: number): number => aim.x * (steps[steps.length - 1][of].pose.xMm - steps[0][of].pose.xMm);
  const touches = (players: readonly TruePlayer[]): boolean =>
    players.some(
      (other, at) => at !== index && at !== opponent && gapBetween(players[index], other).gapMm < TRUE_TOUCH_MM,
    );
  return {
    start,
    figures: {
      distanceMm: distanceMm(start, end),
      speedMmPerS: sum(distanceMm) / job.seconds,
      driftMm: aim.x * (end.yMm - start.yMm) - aim.y * (end.xMm - start.xMm),
      turnDeg: sum((from, to) => wrapDegrees(to.headingDeg - from.headingDeg)),
      pushMm: (advanceMm(index) + advanceMm(opponent)) / 2,
    },
    flaws: [
      ...(fall === null ? [] : ["fell" as const]),
      ...(steps.some(touches) ? ["hit-base" as const] : []),
      ...(own.every((base) => isInsideRim(simulation.equipment.field, base, -TRUE_TOUCH_MM))
        ? []
        : ["hit-frame" as const]),
    ],
  };
}

export function filmBenchTrial(job: BenchTrialJob): BenchTrial {
  const { seed, kind, seconds } = job;
  const consumer = job.tables === "consumer" ? consumerTable(seed) : null;
  const simulation = new Simulation(consumer ?? randomTable(seed));
  try {
    const camera = new PixelTracking(simulation);
    simulation.place(setOut(simulation, kind, consumer?.mixedBases ?? false));
    const steps = [simulation.players];
    const nextScene = (): Scene | null => {
      for (let step = 0; step < STEPS_PER_FRAME; step++) {
        simulation.advance(1 / FPS / STEPS_PER_FRAME);
        if (!simulation.isStill) steps.push(simulation.players);
      }
      return camera.nextScene();
    };
    let rest: Scene | null = null;
    for (let frame = 0; frame < FRAMES_AT_REST.most; frame++) {
      rest = nextScene() ?? rest;
      if (frame >= FRAMES_AT_REST.least && rest?.doubt === null) break;
    }
    const { bases, fault } = arrangementOf(rest?.tracks ?? [], kind);
    if (rest?.doubt !== null || fault !== null) return { filmed: null, truth: [] };
    const filming = new RunScenes(rest);
    camera.cue("running");
    for (let frame = 0; !filming.isComplete; frame++) {
      simulation.motorOn = frame < seconds * FPS;
      if (frame === seconds * FPS) filming.motorStopped({ timings: null, isLive: false });
      const scene = nextScene();
      if (scene !== null) filming.add(scene);
    }
    const plan = { kind, seconds, names: bases.map(({ id }) => id) };
    return {
      filmed: { plan, scenes: filming.scenes, motorSeconds: seconds, field: simulation.table.field },
      truth: steps[0].map((_, index) => trueLaneOf(steps, index, job, simulation)),
    };
  } finally {
    simulation.close();
  }
}

export const trueLaneFor = ({ path }: BenchLane, { truth }: BenchTrial): TrueLane | undefined =>
  truth.find(({ start }) => distanceMm(start, path[0]) < MATCH_MM);
