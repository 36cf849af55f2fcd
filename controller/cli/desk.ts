import { Option, type Command } from "commander";
import { brokerAt } from "../platform/mqtt/credentials.js";
import { USUAL_PORTS } from "../platform/http/ports.js";
import { runUntilSignal } from "../platform/process/run-until-signal.js";
import type { RunningDesk } from "../desk/serve.js";
import { dataOption, hostOption, notEmpty, portOption, wholeNumber } from "./flags.js";
import { loadRules, presetOption, type RulesFlags } from "./rules-flags.js";

interface DeskFlags extends RulesFlags {
  readonly simulate?: boolean;
  readonly data?: string;
  readonly broker?: URL;
  readonly brokerPort?: number;
  readonly host: string;
  readonly port: number;
}

function brokerUrl(text: string): URL {
  const url = brokerAt(text);
  // Commander would repeat the value in its message, and that may hold a password.
  if (url === null) throw new Error("--broker takes an address such as mqtt://192.168.1.20:1883.");
  return url;
}

function announce(desk: RunningDesk, isSimulated: boolean): void {
  const linkLine = (seat: "organizer" | "referee"): string =>
    `  ${(seat === "organizer" ? "Organizer:" : "Referee:").padEnd(16)}${desk.linkOf(seat)}`;
  desk.onReissue((seat) => console.log(`A link has been replaced:\n${linkLine(seat)}`));
  const lines = [
    `The desk is at ${desk.origin}${isSimulated ? " (simulated coaches and tables)" : ""}`,
    "",
    "That address only watches. A seat link lets its holder act:",
    linkLine("organizer"),
    linkLine("referee"),
    "",
    ...(desk.reach.listensOutward
      ? []
      : ["Only this computer can reach it. For a hall's tables and phones, start again with --host 0.0.0.0."]),
    ...desk.messages,
  ];
  console.log(lines.join("\n"));
}

async function run({ simulate = false, data, broker, brokerPort, host, port, ...rules }: DeskFlags): Promise<void> {
  const { startDesk } = await import("../desk/serve.js");
  const options = {
    host,
    port,
    dataFolder: data,
    rules: await loadRules(rules),
    broker,
    brokerPort: brokerPort ?? (port === 0 ? 0 : USUAL_PORTS.broker),
    startSimulatedTable: simulate
      ? (await import("../table/self-play/score-only-table.js")).startScoreOnlyTable
      : undefined,
    logger: console,
  };
  await runUntilSignal(
    () => startDesk(options),
    (desk) => announce(desk, simulate),
  );
}

export function addDeskCommand(program: Command): void {
  program
    .command("desk")
    .description("Run a tournament: check-in, seeding, the bracket, every table's score, and one queue of disputes.")
    .option("--simulate", "try it with made-up coaches and tables, kept apart from real events")
    .addOption(dataOption())
    .option("--settings <file>", "a league's rules file, or BuzzBall's house settings, for every table", notEmpty)
    .addOption(presetOption())
    .addOption(
      new Option("--broker <url>", "use this MQTT broker in place of the desk's own")
        .env("BUZZREF_BROKER")
        .argParser(brokerUrl),
    )
    .addOption(
      new Option(
        "--broker-port <number>",
        `the port of the desk's own broker (default: ${USUAL_PORTS.broker}, or any free one with --port 0)`,
      )
        .argParser(wholeNumber(0, 65535))
        .conflicts("broker"),
    )
    .addOption(hostOption())
    .addOption(portOption(USUAL_PORTS.desk))
    .action(run);
}
