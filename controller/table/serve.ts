import { EventEmitter } from "node:events";
import { join } from "node:path";
import { paintedOf } from "../../rules/core/ground.js";
import { seatLink, setupLink, type Holder } from "../messages/seat-link.js";
import { now, PAGES_PATH } from "../platform/environment.js";
import { dataPathOf } from "../platform/files/data-path.js";
import type { Address, Listening } from "../platform/http/http.js";
import type { JoinLink } from "../platform/mqtt/credentials.js";
import type { Logger } from "../platform/process/program.js";
import { Scope } from "../platform/process/scope.js";
import { TableTokens } from "./server/table-tokens.js";
import { buildTable } from "./build-table.js";
import { openParts, rigAndFieldOf, type Hardware, type OpenedParts } from "./parts.js";
import { DEADLINES } from "./play/deadlines.js";
import type { PlayLoop } from "./play/play-loop.js";
import type { NextGame } from "./play/scorekeeper.js";
import { Recorder } from "./recording/recorder.js";
import { Replays } from "./recording/routes.js";
import { closeUpsOf, startServer } from "./server/server.js";
import { Checklist } from "./setup/checklist.js";
import { EarlyRelay } from "./setup/early-relay.js";
import { openTableRelay } from "./setup/open-table-relay.js";
import { SetupFlow } from "./setup/setup-flow.js";
import { DataFolder } from "./storage/data-folder.js";
import { openGame, reportFailures } from "./storage/open-game.js";
import { TableStore } from "./storage/table-store.js";
import { TeamService } from "./teams/team-service.js";
import { BenchStore } from "./test-bench/bench-store.js";
import { SimulatedSquad } from "./test-bench/simulated-squad.js";
import { TestBench } from "./test-bench/test-bench.js";

export interface TableOptions extends Address {
  readonly hardware: Hardware;
  /** The default is this user's data directory. */
  readonly dataFolder?: string;
  /** The rules for a new game. Without them, the last game's rules stay. */
  readonly rules?: NextGame;
  /** The most disk that recorded runs may take. */
  readonly videoBudgetBytes: number;
  /** This table's link from a tournament's desk. */
  readonly desk?: JoinLink;
  readonly logger: Logger;
  /**
   * This is called before any run can start, with a function that stops the motor at once. Closing the table also stops
   * it.
   */
  readonly guardMotor?: (stop: () => void) => void;
}

export interface RunningTable extends Listening {
  readonly loop: PlayLoop;
  readonly parts: OpenedParts;
  /** Sentences that say where games are saved, and which game was resumed. */
  readonly messages: readonly string[];
  /**
   * Emits an event when the referee has replaced a link, and when a desk's next game has replaced both coaches' links.
   */
  readonly links: EventEmitter<{ reissue: [Holder]; "next-pair": [] }>;
  readonly linkOf: (holders: readonly Holder[]) => string;
  readonly setupLink: () => string;
}

/** Lets the referee change a real table's camera and relay while it runs. */
function openSetup(
  { real, camera }: OpenedParts,
  loop: PlayLoop,
  scope: Scope,
): { setup?: SetupFlow; checklist?: Checklist } {
  if (real === undefined) return {};
  const { cameraSelection, storage } = real;
  let { setup, hasCamera } = cameraSelection;
  cameraSelection.on("change", () => {
    if (cameraSelection.setup === setup && cameraSelection.hasCamera === hasCamera) return;
    ({ setup, hasCamera } = cameraSelection);
    const { rig, field } = rigAndFieldOf(cameraSelection);
    loop.setRig(rig, field);
  });
  const shared = { ...real, loop, camera, today: () => new Date() };
  return {
    setup: scope.add(new SetupFlow(shared)),
    checklist: new Checklist({ ...shared, remember: (record) => storage.saveChecklist(record) }),
  };
}

/** Runs one table and serves its pages. Rejects, with the motor off and everything closed, if it cannot start. */
export function startTable(options: TableOptions): Promise<RunningTable> {
  const { hardware, host, port, logger } = options;
  return Scope.open(async (scope) => {
    const dataPath = dataPathOf(options.dataFolder, hardware.kind !== "real");
    const asked = hardware.kind === "real" ? hardware.relay : null;
    const relay = scope.add(new EarlyRelay(() => openTableRelay(asked, new DataFolder(dataPath), now, logger.warn)));
    // The relay comes before anything slow, but a second server must not disturb the first one's board.
    if (hardware.kind === "real" && !(await TableStore.isInUse(dataPath))) await relay.open();
    const desk = options.desk && { join: options.desk, ...(await import("./desk-link/desk-link.js")) };
    const store = scope.add(await TableStore.open(dataPath, logger.info));
    const parts = await openParts(hardware, { dataPath, host, logger, secrets: store, relay }, scope);
    const { field, motor, camera } = parts;
    scope.onStop(() => void motor.stop());
    options.guardMotor?.(() => scope.stop());

    const { saves, firstVersion } = store;
    const { messages, ...game } = openGame(store, { field, asked: options.rules });
    const { loop, log } = buildTable(parts, { ...game, saves, firstVersion });
    const simulated = parts.simulate?.({ loop, log });
    const ticker = setInterval(() => {
      loop.tick();
      simulated?.tick();
    }, DEADLINES.tick * 1000);
    scope.onStop(() => clearInterval(ticker));

    const video = { path: join(dataPath, "video"), budgetBytes: options.videoBudgetBytes };
    const { recordings } = scope.add(
      new Recorder({ ...video, evidence: loop.evidence, log, camera, warn: logger.warn }),
    );
    const { setup, checklist } = openSetup(parts, loop, scope);
    const benchStore = scope.add(new BenchStore(dataPath, logger.warn));
    const bench = new TestBench({
      loop,
      camera,
      store: benchStore,
      field: () => paintedOf(log.game),
      simulated: simulated && new SimulatedSquad((work) => simulated.hands.do(work)),
    });

    // A table with no camera has not measured its field, so a saved game keeps its own field.
    if (parts.real?.cameraSelection.setup !== null) loop.setRig(parts.rig, field);
    const tokens = new TableTokens(store, desk !== undefined);
    await store.ready();
    reportFailures(store, logger.warn);
    const links: RunningTable["links"] = new EventEmitter();
    const replays = new Replays({ recordings, archive: store, loop });
    const teams = scope.add(new TeamService({ dataPath, loop, log, archive: store, saves }));
    const { origin, reach } = scope.add(
      await startServer({
        host,
        port,
        pagesPath: PAGES_PATH,
        loop,
        camera,
        setup,
        checklist,
        simulated,
        bench,
        benchStore,
        tokens,
        saves,
        archive: store,
        replays,
        teams,
        now,
        eventLog: desk && log,
        onReissue: (holder) => links.emit("reissue", holder),
        onNextPair: () => links.emit("next-pair"),
      }),
    );
    if (desk !== undefined) {
      const table = { loop, log, saves, archive: store, origin: reach.addresses.at(0)?.origin ?? null };
      const evidence = { closeUpsOf: (id: string) => closeUpsOf({ loop, replays }, id) };
      scope.add(new desk.DeskLink({ ...table, ...evidence, join: desk.join, notify: logger.info }));
    }
    if (hardware.kind === "real" && hardware.camera === undefined)
      void setup?.openSaved().then((reply) => reply.ok || logger.warn(reply.reasons.join(" ")));
    return {
      origin,
      reach,
      loop,
      parts,
      messages,
      links,
      linkOf: (holders: readonly Holder[]) =>
        seatLink(
          origin,
          holders.map((holder) => tokens.tokenOf(holder)),
        ),
      setupLink: () => setupLink(origin, tokens.tokenOf("referee")),
    };
  });
}
