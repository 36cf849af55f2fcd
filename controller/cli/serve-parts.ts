import type { Calibration } from "../../calibration/calibration.js";
import type { Field } from "../../geometry/field.js";
import type { HostSeconds } from "../../geometry/time.js";
import type { Rulebook } from "../../rules/core/rulebook.js";
import type { Scrimmage } from "../../rules/core/scrimmage.js";
import { cameraSourceFor } from "../../vision/capture/source.js";
import type { CameraSource } from "../../vision/vision.js";
import type { Rig } from "../messages/table-state.js";
import type { Motor } from "../motor/motor.js";
import { Camera } from "../table/camera.js";
import { ManualMotor } from "../table/manual-motor.js";
import { DEFAULT_SEED, type ServeFlags } from "./serve.js";

/** A Tudor 620's. With no camera nothing is measured, so it serves only to draw the field. */
const UNMEASURED_FIELD: Field = { yardMm: 7.62, lengthYards: 100, endZoneYards: 10, widthMm: 406, hashOffsetMm: 46 };

/** What a table is made of. Past this point nothing knows whether any of it is simulated. */
export interface Parts {
  readonly field: Field;
  readonly motor: Motor;
  readonly camera: Camera | null;
  readonly rig: Rig;
  readonly onNextPlay?: (ball: Scrimmage) => void;
}

export interface Workshop {
  readonly rulebook: Rulebook;
  readonly now: () => HostSeconds;
  /** Takes each part as it is opened, so that it is closed even if a later one fails to open. */
  readonly closeLater: <P extends { close(): Promise<void> }>(part: P) => P;
}

async function startCamera(source: CameraSource, calibration: Calibration, workshop: Workshop): Promise<Camera> {
  const { startVision } = await import("../../vision/start-vision.js");
  const camera = await Camera.start((listener) => startVision({ source, calibration }, listener), workshop.now);
  return workshop.closeLater(camera);
}

async function simulatedParts(seed: number, workshop: Workshop): Promise<Parts> {
  const { rulebook, closeLater } = workshop;
  const { startSimulatedTable } = await import("../../simulator/simulated-table.js");
  const { calibrate } = await import("../../calibration/calibrate.js");
  const { connectMotor } = await import("../motor/connect.js");
  const simulated = closeLater(await startSimulatedTable({ seed }));
  const { field } = simulated.table;
  const lineUp = ({ lineOfScrimmage, attacking }: Scrimmage): void => {
    simulated.lineUp(lineOfScrimmage, attacking);
  };
  lineUp(rulebook.opening(field));
  const calibration = calibrate(simulated.table, simulated.empty);
  const source = { kind: "port", port: simulated.camera } as const;
  const camera = await startCamera(source, calibration, workshop);
  simulated.onFailure((error) => camera.fail(error.message));
  const motor = closeLater(await connectMotor(simulated.serial, "the simulated table"));
  const rig = { labels: ["Simulated table"], hasCamera: true, hasRelay: true };
  return { field, motor, camera, rig, onNextPlay: lineUp };
}

async function openCamera(
  flags: ServeFlags,
  workshop: Workshop,
): Promise<Pick<Parts, "field" | "camera"> & { labels: string[] }> {
  if (flags.camera === undefined || flags.calibration === undefined) {
    return { field: UNMEASURED_FIELD, camera: null, labels: ["No camera"] };
  }
  const { readCalibration } = await import("./files.js");
  const calibration = await readCalibration(flags.calibration);
  const source = cameraSourceFor(flags.camera);
  const camera = await startCamera(source, calibration, workshop);
  return { field: calibration.table.field, camera, labels: source.kind === "file" ? ["Recorded video"] : [] };
}

async function openMotor(path: string | undefined, { now, closeLater }: Workshop): Promise<Motor> {
  if (path === undefined) return new ManualMotor(now);
  const { openSerialMotor } = await import("../motor/serial.js");
  return closeLater(await openSerialMotor(path));
}

/** Opens what the flags ask for. A part that fails to open is an error, and is never replaced by another. */
export async function openParts(flags: ServeFlags, workshop: Workshop): Promise<Parts> {
  if (flags.simulate === true) return simulatedParts(flags.seed ?? DEFAULT_SEED, workshop);
  const { field, camera, labels } = await openCamera(flags, workshop);
  // The motor comes last, since the board drops its link unless the play loop starts feeding it soon.
  const motor = await openMotor(flags.serial, workshop);
  const hasRelay = flags.serial !== undefined;
  const rig = { labels: hasRelay ? labels : [...labels, "No relay"], hasCamera: camera !== null, hasRelay };
  return { field, motor, camera, rig };
}
