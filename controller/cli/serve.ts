import { InvalidArgumentError, Option, type Command } from "commander";
import { keepPausesShort } from "../platform/process/short-pauses.js";
import { joinLinkIn, type JoinLink } from "../platform/mqtt/credentials.js";
import { USUAL_PORTS } from "../platform/http/ports.js";
import { runUntilSignal } from "../platform/process/run-until-signal.js";
import type { Relay } from "../messages/relay.js";
import { DEFAULT_SEED, DEFAULT_VIDEO_BUDGET_GB } from "../table/defaults.js";
import type { Hardware } from "../table/parts.js";
import { cameraOption } from "./camera-flag.js";
import { dataOption, hostOption, notEmpty, portOption, wholeNumber } from "./flags.js";
import { optionalRelayOf, relayOrNoneOption, serialOption } from "./relay-flags.js";
import { loadRules, presetOption, rulesOption, settingsOption, type RulesFlags } from "./rules-flags.js";

interface ServeFlags extends RulesFlags {
  readonly simulate?: boolean;
  readonly seed?: number;
  /** This is false for --no-camera. */
  readonly camera?: string | false;
  readonly data?: string;
  readonly desk?: JoinLink;
  readonly calibration?: string;
  readonly serial?: string;
  readonly relay?: Relay["kind"];
  /** The budget is in gigabytes. */
  readonly videoBudget: number;
  readonly host: string;
  readonly port: number;
}

function gigabytes(text: string): number {
  if (/^(\d{1,6}(\.\d*)?|\.\d+)$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a number of gigabytes, such as 10 or 0.5, or 0 for no video.");
}

function joinLink(text: string): JoinLink {
  const link = joinLinkIn(text);
  // Commander would repeat the value in its message, and that may be most of a secret.
  if (link === null)
    throw new Error("--desk takes the whole link that the desk shows under Tables, which begins with mqtt://.");
  return link;
}

function hardwareOf(flags: ServeFlags): Hardware {
  const { simulate, seed, camera, calibration } = flags;
  const relay = optionalRelayOf(flags);
  if (seed !== undefined && simulate !== true) throw new Error("--seed is for the simulated table, so add --simulate.");
  if (typeof camera === "string" && calibration === undefined) {
    throw new Error(
      "--camera needs --calibration, the file that buzzref calibrate writes; leave both out to set up in the browser.",
    );
  }
  if (typeof camera !== "string" && calibration !== undefined)
    throw new Error("--calibration is of no use without --camera.");
  if (simulate === true) return { kind: "simulated", seed: seed ?? DEFAULT_SEED };
  if (typeof camera === "string" && calibration !== undefined)
    return { kind: "real", relay, camera: { name: camera, calibrationPath: calibration } };
  return { kind: "real", relay, camera: camera === false ? null : undefined };
}

async function serve(flags: ServeFlags): Promise<void> {
  const { host, port, desk } = flags;
  const options = {
    host,
    port,
    desk,
    hardware: hardwareOf(flags),
    rules: (flags.rules ?? flags.preset ?? flags.settings) === undefined ? undefined : await loadRules(flags),
    dataFolder: flags.data,
    videoBudgetBytes: flags.videoBudget * 1e9,
    logger: console,
  };
  keepPausesShort();
  const { startTable } = await import("../table/serve.js");
  const { announceTable } = await import("./serve-announce.js");
  await runUntilSignal(
    ({ guardMotor }) => startTable({ ...options, guardMotor }),
    (table) => announceTable(table, desk !== undefined),
  );
}

export function addServeCommand(program: Command): void {
  program
    .command("serve")
    .description("Run one table and serve its page, where its relay and camera can be set up.")
    .addOption(
      new Option("--simulate", "use a simulated board and camera").conflicts([
        "camera",
        "calibration",
        "serial",
        "relay",
      ]),
    )
    .option("--seed <number>", `the simulated table's seed (default: ${DEFAULT_SEED})`, wholeNumber(0, 2 ** 31 - 1))
    .addOption(cameraOption())
    .option("--no-camera", "run without the remembered camera")
    .option("--calibration <file>", "that camera's calibration, from buzzref calibrate", notEmpty)
    .addOption(serialOption().argParser(notEmpty))
    .addOption(relayOrNoneOption())
    .addOption(dataOption())
    .option("--video-budget <GB>", "the most disk that recorded runs may take", gigabytes, DEFAULT_VIDEO_BUDGET_GB)
    .addOption(rulesOption("the rulebook for a new game (default: the last game's, and at first buzzball)"))
    .addOption(presetOption())
    .addOption(settingsOption())
    .addOption(
      new Option("--desk <link>", "join a tournament, by this table's link from its desk")
        .env("BUZZREF_DESK")
        .argParser(joinLink),
    )
    .addOption(hostOption())
    .addOption(portOption(USUAL_PORTS.table))
    .action(serve);
}
