/** The board on a serial port. Use this on the main thread only: in a worker, serialport aborts the process. */
import { SerialPort } from "serialport";
import { BAUD_RATE } from "../../firmware-protocol/limits.js";
import { connectMotor } from "./connect.js";
import type { Motor } from "./motor.js";
import { stopAnyRun } from "./stop-any-run.js";

/** Destroying a plain SerialPort leaves the device open and locked. */
class ClosingPort extends SerialPort {
  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    if (this.isOpen) this.close(() => done(error));
    else done(error);
  }
}

/** serialport's errors carry no code, only the system's own words. */
const OPEN_FAILURES: readonly (readonly [RegExp, string])[] = [
  [/no such (file|device)|file not found/i, "does not exist; check the name and that the board is plugged in"],
  [/cannot lock|busy|access denied/i, "is in use by another program; close that program first"],
  [/permission denied/i, "is closed to this user; on Linux, join the dialout group and log in again"],
  [/inappropriate ioctl|is a directory/i, "is not a serial device; name one such as /dev/ttyUSB0 or COM3"],
];

/** Always a new object, because one that is reopened delivers whatever was written to it while it was closed. */
function openPort(path: string, lock: boolean): Promise<SerialPort> {
  return new Promise((resolve, reject) => {
    if (path === "") throw new Error("The serial port's name is empty; name one such as /dev/ttyUSB0 or COM3.");
    const port: SerialPort = new ClosingPort({ path, baudRate: BAUD_RATE, lock }, (error) => {
      if (error) reject(explain(error, path));
      else resolve(port);
    });
  });
}

function explain(cause: Error, path: string): Error {
  const known = OPEN_FAILURES.find(([words]) => words.test(cause.message));
  return new Error(`The serial port ${path} ${known?.[1] ?? `could not be opened (${cause.message})`}.`, { cause });
}

/** Locks the port, so that no second program can start the motor behind this one's back. */
export async function openSerialMotor(path: string): Promise<Motor> {
  return connectMotor(await openPort(path, true), path);
}

/** Ignores the lock, so that it works while another program holds the port. Windows never shares a port. */
export async function stopSerialMotor(path: string): Promise<void> {
  await stopAnyRun(await openPort(path, process.platform === "win32"), path);
}
