import { randomInt } from "node:crypto";
import type { Duplex } from "node:stream";
import { MAX_LINK } from "../../firmware-protocol/limits.js";
import { systemClock } from "./clock.js";
import { Driver, type Surroundings } from "./driver.js";
import type { Motor } from "./motor.js";

const REAL: Surroundings = { clock: systemClock, newLinkId: () => randomInt(1, MAX_LINK + 1) };

/**
 * Shakes hands with the board at the far end of any byte stream. The motor owns the stream from here on, and destroys
 * it on closing or if the handshake fails. `name` completes "the board on ..." in messages.
 */
export async function connectMotor(line: Duplex, name: string, surroundings: Surroundings = REAL): Promise<Motor> {
  const driver = new Driver(line, name, surroundings);
  try {
    await driver.ready;
  } catch (error) {
    await driver.close();
    throw error;
  }
  return driver;
}
