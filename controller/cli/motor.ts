import { constants } from "node:os";
import type { Command } from "commander";
import { MAX_LEASE_MS } from "../../firmware-protocol/limits.js";
import { TIMEOUTS } from "../motor/timeouts.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const SERIAL_HELP = "the board's serial port, such as /dev/ttyUSB0 or COM3";
const SECONDS_RANGE = `0.001 to ${MAX_LEASE_MS / 1000}`;

export function addMotorCommands(program: Command): void {
  const motor = program.command("motor").description("Work the board's motor from the terminal.");
  motor
    .command("run")
    .description("Run the motor for a time. Exits 0 only if the board's own timer ended the run.")
    .requiredOption("--serial <path>", SERIAL_HELP)
    .requiredOption("--seconds <n>", `how long, from ${SECONDS_RANGE}`)
    .action(({ serial, seconds }: { serial: string; seconds: string }) => run(serial, leaseMsOf(seconds)));
  motor
    .command("stop")
    .description("Stop the motor, whoever started it.")
    .requiredOption("--serial <path>", SERIAL_HELP)
    .action(({ serial }: { serial: string }) => stop(serial));
}

function leaseMsOf(seconds: string): number {
  const leaseMs = /^\d*\.?\d+$/.test(seconds) ? Number(seconds) * 1000 : NaN;
  if (leaseMs >= 1 && leaseMs <= MAX_LEASE_MS) return Math.round(leaseMs);
  throw new Error(`--seconds must be a number from ${SECONDS_RANGE}, not ${JSON.stringify(seconds)}.`);
}

async function run(path: string, leaseMs: number): Promise<void> {
  const { openSerialMotor } = await import("../motor/serial.js");
  const motor = await openSerialMotor(path);

  // Until here a signal may simply end the process, as nothing has been started. The handlers stay for good, so that a
  // second signal cannot cut the stop short.
  let interruption: (typeof SIGNALS)[number] | undefined;
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      interruption ??= signal;
      void motor.stop();
    });
  }

  const heartbeat = setInterval(() => motor.keepAlive(), TIMEOUTS.repeatMs);
  const end = await motor.run(leaseMs);
  clearInterval(heartbeat);
  await motor.close();

  const ranSeconds = end.ranMs / 1000;
  if (end.why === "timer") {
    console.log(`The motor ran for ${ranSeconds} s, and the board's timer stopped it.`);
  } else if (interruption && end.why === "stop") {
    console.error(`${interruption} stopped the motor after ${ranSeconds} s.`);
    process.exitCode = 128 + constants.signals[interruption];
  } else {
    throw new Error(end.message);
  }
}

async function stop(path: string): Promise<void> {
  const { stopSerialMotor } = await import("../motor/serial.js");
  await stopSerialMotor(path);
  console.log("The motor is off.");
}
