import { buzzball as rulebook } from "../../rules/buzzball/rulebook.js";
import { startOf } from "../../rules/core/game.js";
import { UNNAMED_TEAMS } from "../../rules/core/seats.js";
import { COARSE_STEP_SECONDS, STEP_SECONDS } from "../../simulator/physics/pronged-base.js";
import { Simulation } from "../../simulator/simulation.js";
import { playExhibition, type Exhibition, type VirtualTable } from "../exhibition/exhibition.js";
import { injectedTracks, VirtualRig, type Eyes } from "../exhibition/virtual-rig.js";
import { connectMotor } from "../motor/connect.js";
import { GameLog } from "../store/game-log.js";
import { Camera } from "../table/camera.js";
import { PlayLoop } from "../table/play-loop.js";

/** The table that `serve` runs, less its server and its disk, on a rig's virtual time. */
export async function openVirtualTable(
  rig: VirtualRig,
  settings: unknown = {},
): Promise<VirtualTable & { close(): Promise<void> }> {
  const { now, clock, simulation } = rig;
  let links = 0;
  const camera = await Camera.start(rig.startVision, now);
  const motor = await connectMotor(rig.serial, "the simulated table", { clock, newLinkId: () => ++links });
  const log = new GameLog("simulated", startOf(rulebook, simulation.table.field, UNNAMED_TEAMS, settings));
  const fittings = { labels: ["Simulated table"], hasCamera: true, simulated: true };
  const loop = new PlayLoop({ rulebook, log, motor, camera, rig: fittings, now, wallOffsetSeconds: 0 });
  const close = async (): Promise<void> => {
    await Promise.all([motor.close(), camera.close()]);
    simulation.close();
  };
  return { loop, camera, log, close };
}

/** Plays one game on a table of its own. The same seed gives the same game. */
export async function simulateGame(
  seed: number,
  openEyes: (simulation: Simulation) => Eyes = injectedTracks,
  settings?: unknown,
): Promise<Exhibition> {
  const simulation = new Simulation({
    seed,
    stepSeconds: openEyes === injectedTracks ? COARSE_STEP_SECONDS : STEP_SECONDS,
  });
  const rig = new VirtualRig(simulation, openEyes(simulation));
  const table = await openVirtualTable(rig, settings);
  try {
    return await playExhibition(rig, table, ~seed);
  } finally {
    await table.close();
  }
}
