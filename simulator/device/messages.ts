import type { MessagePort } from "node:worker_threads";
import type { Table } from "../../calibration/table.js";
import type { Attacking } from "../../geometry/field.js";
import type { Picture } from "../../geometry/frame.js";

/** What the device's thread is started with. */
export interface DeviceSetup {
  readonly seed: number;
  readonly camera: MessagePort;
}

export type ToDevice =
  | { readonly kind: "serial"; readonly bytes: Uint8Array }
  | { readonly kind: "line-up"; readonly lineOfScrimmage: number; readonly attacking: Attacking };

/** `ready` always comes first. */
export type FromDevice =
  | { readonly kind: "ready"; readonly table: Table; readonly empty: Picture }
  | { readonly kind: "serial"; readonly bytes: Uint8Array };
