/** Starts each program as the home page wants it. Only the code of the one that is asked for is loaded. */
import { keepPausesShort } from "../platform/process/short-pauses.js";
import { COACHES } from "../../rules/core/seats.js";
import type { ProgramName } from "../messages/home.js";
import type { Holder } from "../messages/seat-link.js";
import { SETUP_QUERY } from "../messages/seat-link.js";
import { readSettings } from "../platform/files/settings-file.js";
import type { Address } from "../platform/http/http.js";
import { joinLinkIn } from "../platform/mqtt/credentials.js";
import type { Logger, Program } from "../platform/process/program.js";
import type { Signals } from "../platform/process/run-until-signal.js";
import { DEFAULT_SEED, DEFAULT_VIDEO_BUDGET_GB } from "../table/defaults.js";
import type { NextGame } from "../table/play/scorekeeper.js";
import type { Choices } from "./choices.js";
import { settingsPathIn } from "./house-settings.js";

export interface ProgramOrder extends Address, Pick<Choices, "rulebook" | "deskLink"> {
  readonly name: ProgramName;
  readonly brokerPort: number;
  readonly dataFolder: string;
}

export interface StartedProgram extends Program {
  /** Gives the link with which one person can do everything. */
  readonly link: () => string;
  readonly phoneLink?: string;
  readonly isBoardRunning?: () => boolean;
}

interface Surroundings extends Pick<Signals, "guardMotor"> {
  readonly logger: Logger;
  readonly onAlarm: (message: string | null) => void;
}

/** A rulebook, with the settings of its file if the home page has been given one. */
async function rulesIn(dataFolder: string, id: NonNullable<Choices["rulebook"]>): Promise<NextGame | undefined> {
  const rulebook = (await import("../../rules/rulebooks.js")).rulebookOf(id);
  const path = settingsPathIn(dataFolder, id);
  return rulebook && { rulebook, settings: path === undefined ? undefined : await readSettings(path, rulebook) };
}

async function openTable(order: ProgramOrder, { onAlarm, ...surroundings }: Surroundings): Promise<StartedProgram> {
  keepPausesShort();
  const { startTable } = await import("../table/serve.js");
  const { host, port, dataFolder } = order;
  const isReal = order.name === "table";
  const desk = (isReal && joinLinkIn(order.deskLink ?? "")) || undefined;
  const table = await startTable({
    ...surroundings,
    host,
    port,
    dataFolder,
    desk,
    hardware: isReal ? { kind: "real" } : { kind: "simulated", seed: DEFAULT_SEED },
    rules: order.rulebook === null ? undefined : await rulesIn(dataFolder, order.rulebook),
    videoBudgetBytes: DEFAULT_VIDEO_BUDGET_GB * 1e9,
  });
  const { loop, parts } = table;
  let alarm = loop.state.switch.alarm?.message ?? null;
  onAlarm(alarm);
  loop.on("state", (state) => {
    const message = state.switch.alarm?.message ?? null;
    if (message !== alarm) onAlarm((alarm = message));
  });

  // The owner has the referee's seat for set-up and rulings, which must not take the switch from coaches on phones.
  if (isReal) loop.authority.seating.refereeHolds = false;
  const holders: readonly Holder[] = isReal ? [...(desk ? (["screen"] as const) : COACHES), "referee"] : COACHES;
  const isNew = (): boolean =>
    parts.real?.cameraSelection.setup === null && parts.motor.relay.kind === "none" && loop.state.undo === null;
  return {
    ...table,
    link: () => Object.assign(new URL(table.linkOf(holders)), { search: isNew() && !desk ? SETUP_QUERY : "" }).href,
    isBoardRunning: () => loop.state.switch.motor === "on",
  };
}

export async function startProgram(order: ProgramOrder, surroundings: Surroundings): Promise<StartedProgram> {
  const { name, host, port, brokerPort, dataFolder } = order;
  const options = { host, port, dataFolder, logger: surroundings.logger };
  switch (name) {
    case "table":
    case "simulated":
      return openTable(order, surroundings);
    case "review": {
      const review = await (await import("../review/serve.js")).startReview({ host, port });
      const phoneLink = review.reach.addresses.length > 0 ? review.link : undefined;
      return { ...review, link: () => review.link, phoneLink };
    }
    case "desk": {
      const { startDesk } = await import("../desk/serve.js");
      const rules = await rulesIn(dataFolder, order.rulebook === "open" ? "open" : "buzzball");
      const desk = await startDesk({ ...options, brokerPort, rules });
      return { ...desk, link: () => desk.linkOf("organizer") };
    }
    case "league": {
      const { startLeague } = await import("../league/serve.js");
      const league = await startLeague({ ...options, settingsPath: settingsPathIn(dataFolder, "league") });
      return { ...league, link: () => league.commissionerLink };
    }
  }
}
