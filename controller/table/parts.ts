/** Opens the relay and the camera of a table that is served. */
import { USUAL_SIZES } from "../../calibration/boards.js";
import { CALIBRATION_FILE } from "../../calibration/calibration-file.js";
import { startVision } from "../../vision/start-vision.js";
import { cameraKindOf } from "../messages/browser-camera.js";
import type { RelayChoice } from "../messages/relay.js";
import { now } from "../platform/environment.js";
import { readJson } from "../platform/files/files.js";
import type { Logger } from "../platform/process/program.js";
import type { Scope } from "../platform/process/scope.js";
import { BrowserCameras, type BrowserCamerasOptions } from "./browser-camera/browser-cameras.js";
import { connectSimulated, type SimulatedDevices, type BuiltTable, type TableParts } from "./build-table.js";
import { TableCamera } from "./play/camera.js";
import { CameraSelection } from "./setup/camera-selection.js";
import { isLive } from "./setup/camera-sources.js";
import type { EarlyRelay } from "./setup/early-relay.js";
import type { OpenedRelay } from "./setup/open-table-relay.js";
import type { SimulatedGame } from "./simulated/simulated-game.js";
import { DataFolder } from "./storage/data-folder.js";
import { HazardFile } from "./storage/hazard-file.js";

/** For the relay and for the camera, null means none, and leaving it out means the one that set-up remembered. */
interface RealHardware {
  readonly kind: "real";
  readonly relay?: RelayChoice | null;
  readonly camera?: { readonly name: string; readonly calibrationPath: string } | null;
}

export type Hardware = RealHardware | { readonly kind: "simulated"; readonly seed: number };

export interface PartsOptions extends BrowserCamerasOptions {
  readonly logger: Logger;
  readonly relay: EarlyRelay;
}

export interface OpenedParts extends TableParts {
  readonly camera: TableCamera;
  /** The objects that set-up changes. Only a real table has them. */
  readonly real?: OpenedRelay & {
    readonly cameraSelection: CameraSelection;
    readonly browserCameras: BrowserCameras;
    readonly storage: DataFolder;
  };
  /** Starts the simulated hands and the computer coach. Only a simulated table has this function. */
  readonly simulate?: (table: BuiltTable) => SimulatedGame;
}

async function openSimulated(seed: number, scope: Scope): Promise<OpenedParts> {
  const { startSimulatedTable } = await import("../../simulator/simulated-table.js");
  const { calibrateFromCorners } = await import("../../calibration/calibrate.js");
  const { SimulatedGame } = await import("./simulated/simulated-game.js");
  const simulated = scope.add(await startSimulatedTable({ seed }));
  const calibration = calibrateFromCorners(simulated.table, simulated.empty);
  const source = { kind: "port", port: simulated.camera } as const;
  const devices: SimulatedDevices = {
    field: simulated.table.field,
    serial: simulated.serial,
    startVision: (listener) => startVision({ source, calibration }, listener),
    now,
  };
  const parts = await connectSimulated(devices, scope);
  const { camera } = parts;
  simulated.onFailure((error) => camera.fail(error.message));
  return {
    ...parts,
    rig: { ...parts.rig, checksMotor: true },
    seed,
    simulate: (table) => new SimulatedGame({ ...table, camera, seed, now, handle: (work) => simulated.handle(work) }),
  };
}

/** Describes a real table's rig and field for the pages, from its present camera. */
export function rigAndFieldOf({
  hasCamera,
  hasSavedCamera,
  setup,
}: CameraSelection): Pick<TableParts, "rig" | "field"> {
  const live = setup !== null && isLive(setup);
  const labels = [...(hasCamera ? [] : ["No camera"]), ...(setup === null || live ? [] : ["Recorded video"])];
  return {
    rig: { labels, hasCamera, hasSavedCamera, checksMotor: live },
    field: setup?.calibration.table.field ?? USUAL_SIZES.field,
  };
}

/** A saved camera is not opened here, because the page must be up to report a failure to open it. */
async function openReal(hardware: RealHardware, options: PartsOptions, scope: Scope): Promise<OpenedParts> {
  const { warn } = options.logger;
  const browserCameras = scope.add(new BrowserCameras(options));
  const camera = scope.add(new TableCamera(now));
  const storage = new DataFolder(options.dataPath);
  const cameraSelection = new CameraSelection({ camera, storage, browserCameras, startVision, warn });
  if (hardware.camera === undefined) await cameraSelection.selectSaved();
  else if (hardware.camera !== null) {
    if (cameraKindOf(hardware.camera.name) !== null)
      throw new Error("A browser's camera is chosen on the set-up page, so leave out --camera and --calibration.");
    const calibration = await readJson(hardware.camera.calibrationPath, CALIBRATION_FILE);
    await cameraSelection.select({ name: hardware.camera.name, calibration }, { rehearsal: true });
    await cameraSelection.open();
  }
  const hazards = scope.add(await HazardFile.open(storage, warn));
  // The motor is taken last, since the board drops its link unless the play loop starts pinging it soon.
  const relay = await options.relay.take();
  const motor = scope.add(relay.relaySelection.motor);
  return {
    ...rigAndFieldOf(cameraSelection),
    motor,
    camera,
    hazards,
    now,
    real: { ...relay, cameraSelection, browserCameras, storage },
  };
}

/** A part that fails to open is an error, and is never replaced by another. */
export function openParts(hardware: Hardware, options: PartsOptions, scope: Scope): Promise<OpenedParts> {
  return hardware.kind === "real" ? openReal(hardware, options, scope) : openSimulated(hardware.seed, scope);
}
