import { isIPv6 } from "node:net";
import { join } from "node:path";
import { startBroker } from "./broker.js";
import { addDeskSockets } from "./desk-sockets.js";
import { Desk, DESK_FILE } from "./desk.js";
import { eventRulesOf, type AskedRules } from "./event-rules.js";
import { mosquittoAdvice, syncMosquittoFiles } from "./mosquitto.js";
import { addDeskRoutes } from "./routes.js";
import { TableConnections } from "./table-connections.js";
import { passwordOf, withoutLogin } from "../platform/mqtt/credentials.js";
import type { Login } from "../platform/mqtt/connection.js";
import { deskLink, HALL_PAGE } from "../messages/desk-state.js";
import { guardedSite, listen, type Address, type Listening } from "../platform/http/http.js";
import { originOf } from "../platform/http/reach.js";
import { bearerIn } from "../platform/http/requests.js";
import { dataPathOf } from "../platform/files/data-path.js";
import type { Logger } from "../platform/process/program.js";
import { Scope } from "../platform/process/scope.js";
import { simulateHall, type StartHallTable } from "./simulated-hall.js";
import { PAGES_PATH } from "../platform/environment.js";

export interface DeskOptions extends Address {
  /** The default is this user's data directory. */
  readonly dataFolder?: string;
  /** The rules for every table. */
  readonly rules?: AskedRules;
  /** Another MQTT broker, to use in place of the desk's own. */
  readonly broker?: URL;
  /** The port of the desk's own broker. */
  readonly brokerPort: number;
  /** If this is given, the event is simulated, and this function starts its tables. */
  readonly startSimulatedTable?: StartHallTable;
  readonly logger: Logger;
}

type DeskSeat = "organizer" | "referee";

export interface RunningDesk extends Listening {
  /** Sentences that say where the broker is, and where the event is saved. */
  readonly messages: readonly string[];
  readonly linkOf: (seat: DeskSeat) => string;
  readonly onReissue: (listener: (seat: DeskSeat) => void) => void;
}

interface BrokerAccess {
  readonly login: Login;
  /**
   * Gives the address that tables join at. It can change, since a laptop often joins the hall's Wi-Fi after the desk
   * has started.
   */
  readonly publicUrl: () => string;
  readonly message: string;
}

const publicHostOf = (host: string): string => new URL(originOf({ address: host, family: "", port: 1 })).hostname;

async function openBroker(desk: Desk, folder: string, options: DeskOptions, scope: Scope): Promise<BrokerAccess> {
  const { broker, host, brokerPort, logger } = options;
  const own = desk.tokens.ownCredentials;
  const login = { user: own.user, password: passwordOf(own) };
  if (broker === undefined) {
    const { address, port } = scope.add(await startBroker(desk, { host, port: brokerPort })).bound;
    const localHost = ["0.0.0.0", "::"].includes(address) ? "127.0.0.1" : isIPv6(address) ? `[${address}]` : address;
    const publicUrl = (): string => `mqtt://${publicHostOf(address)}:${port}`;
    return {
      login: { ...login, brokerUrl: `mqtt://${localHost}:${port}` },
      publicUrl,
      message: `Tables join at ${publicUrl()}.`,
    };
  }
  const brokerUrl = withoutLogin(broker);
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(broker.hostname);
  const files = join(folder, "mosquitto");
  syncMosquittoFiles(desk, files, broker, isLocal ? host : "0.0.0.0", logger.info);
  const given =
    broker.username === ""
      ? {}
      : { user: decodeURIComponent(broker.username), password: decodeURIComponent(broker.password) };
  const publicUrl = (): string =>
    isLocal ? Object.assign(new URL(brokerUrl), { hostname: publicHostOf(host) }).href : brokerUrl;
  const advice = mosquittoAdvice(files, broker, [broker.hostname, new URL(publicUrl()).hostname]);
  return { login: { ...login, ...given, brokerUrl }, publicUrl, message: `The broker is ${brokerUrl}. ${advice}` };
}

/** Runs a tournament's desk with its broker, and serves its pages. */
export function startDesk(options: DeskOptions): Promise<RunningDesk> {
  const { host, port, startSimulatedTable, logger } = options;
  const isSimulated = startSimulatedTable !== undefined;
  return Scope.open(async (scope) => {
    const rules = eventRulesOf(options.rules);
    const folder = dataPathOf(options.dataFolder, isSimulated);
    const desk = scope.add(Desk.open(folder));
    const { login, publicUrl, message } = await openBroker(desk, folder, options, scope);
    const connections = scope.add(new TableConnections(desk, login, rules));
    if (options.broker !== undefined)
      connections.on("brokerFault", () =>
        logger.info(
          `The broker is ${connections.brokerFault === null ? "in touch" : `out of touch: ${connections.brokerFault}`}.`,
        ),
      );

    const site = await guardedSite({
      host,
      port,
      pagesPath: PAGES_PATH,
      front: HALL_PAGE,
      seatIn: (request) => desk.tokens.seatOf(bearerIn(request)),
    });
    const served = { desk, connections, isSimulated, brokerUrl: publicUrl };
    addDeskRoutes(site.app, served);
    addDeskSockets(site, served);
    const { origin, reach } = scope.add(await listen(site, options));
    if (isSimulated) scope.add(simulateHall(desk, login.brokerUrl, startSimulatedTable));
    return {
      origin,
      reach,
      messages: [message, `The event is saved in ${join(folder, DESK_FILE)}.`],
      linkOf: (seat: DeskSeat) => deskLink(origin, seat, desk.tokens.tokenOf(seat)),
      onReissue: (listener: (seat: DeskSeat) => void) =>
        void desk.on("reissue", (seat) => typeof seat !== "number" && listener(seat)),
    };
  });
}
