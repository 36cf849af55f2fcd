import { once } from "node:events";
import { Duplex } from "node:stream";
import { MessageChannel, Worker, type MessagePort } from "node:worker_threads";
import type { Table } from "../calibration/table.js";
import type { Picture } from "../geometry/frame.js";
import type { DeviceSetup, DrawingReady, DrawingSetup, FromDevice, Handled, ToDevice } from "./device/messages.js";
import type { HandWork } from "./hand-work.js";

/** A board, its relay and its camera on threads of their own. Only serial bytes and pixels come out. */
export interface SimulatedTable {
  /** What an owner would measure, with an owner's errors. */
  readonly table: Table;
  /** The camera's picture of the board without players. */
  readonly empty: Picture;
  /** The board's serial line. */
  readonly serial: Duplex;
  /** Posts one `Frame` for each "next" that it is sent. */
  readonly camera: MessagePort;
  /** Does what a coach's hands would, once the board is still. A table that has been closed never answers. */
  handle(work: HandWork): Promise<Handled>;
  /** The simulator has died. The message is one sentence for the user. */
  onFailure(listener: (error: Error) => void): void;
  close(): Promise<void>;
}

/** Starts a table that is lined up on the left 35, attacking right. */
export async function startSimulatedTable({ seed }: { readonly seed: number }): Promise<SimulatedTable> {
  const { port1: camera, port2: lens } = new MessageChannel();
  const { port1: drawing, port2: device } = new MessageChannel();
  const worker = new Worker(new URL("./device/worker.js", import.meta.url), {
    workerData: { seed, drawing } satisfies DeviceSetup,
    transferList: [drawing],
  });
  const drawer = new Worker(new URL("./device/drawing-worker.js", import.meta.url), {
    workerData: { seed, device, camera: lens } satisfies DrawingSetup,
    transferList: [device, lens],
  });
  const post = (message: ToDevice): void => {
    worker.postMessage(message);
  };

  const serial = new Duplex({
    read: () => undefined,
    write(chunk: Buffer, _encoding, done): void {
      // Posting a Buffer would copy the whole pool that it is a view of.
      post({ kind: "serial", bytes: new Uint8Array(chunk) });
      done();
    },
  });
  const waitingHands: ((handled: Handled) => void)[] = [];
  worker.on("message", (message: FromDevice) => {
    if (message.kind === "handled") waitingHands.shift()?.(message);
    // Like a real port, the line drops what nobody reads.
    if (message.kind === "serial" && serial.readableLength < serial.readableHighWaterMark) serial.push(message.bytes);
  });

  const close = async (): Promise<void> => {
    serial.destroy();
    await Promise.all([worker.terminate(), drawer.terminate()]);
  };
  const failure = new Promise<Error>((resolve) => {
    for (const thread of [worker, drawer]) {
      thread.on("error", (cause: Error) => {
        void close();
        resolve(new Error(`The simulated table has stopped: ${cause.message}`, { cause }));
      });
    }
  });
  const [[{ table }], [{ empty }]] = (await Promise.all([once(worker, "message"), once(drawer, "message")])) as [
    [Extract<FromDevice, { kind: "ready" }>],
    [DrawingReady],
  ];

  return {
    table,
    empty,
    serial,
    camera,
    handle(work): Promise<Handled> {
      post({ kind: "hand-work", work });
      return new Promise((resolve) => waitingHands.push(resolve));
    },
    onFailure(listener): void {
      void failure.then(listener);
    },
    close,
  };
}
