/** Keeps every page of the desk up to date. Commands come over HTTP. */
import { tournamentOverviewOf, unrankedOverviewOf } from "../../competition/tournament/overview.js";
import type { DeskEvents, DeskSeat, OfficialRecords } from "../messages/desk-state.js";
import type { Site } from "../platform/http/http.js";
import { LIMITS } from "../platform/http/limits.js";
import { Feed, wantsPatches } from "../platform/sockets/feed.js";
import { PageMessages } from "../platform/sockets/page-messages.js";
import { PageSockets, type PageSocket } from "../platform/sockets/page-sockets.js";
import { Publisher } from "../platform/sockets/publisher.js";
import { weightLimitOf } from "./event-rules.js";
import { warnedOn } from "./orders.js";
import { coachRecordsOf, differencesOf } from "./records.js";
import type { RouteOptions } from "./routes.js";
import { isOfficial } from "./seats.js";

/** The overview and the tables take longer to compare as the event grows, so they are sent less often. A referee is waiting for the disputes. */
const INTERVAL_MS = { overview: 200, tables: 400, disputes: 20 };

type Page = PageSocket<DeskEvents, DeskSeat | null>;

export function addDeskSockets(site: Site, { desk, connections, isSimulated }: RouteOptions): void {
  let earlierNames: readonly string[] = [];
  const records = (): OfficialRecords => {
    const { event, saveFault } = desk;
    if (earlierNames.length !== event.number - 1)
      earlierNames = desk.events.slice(0, -1).map((each) => each().settings.name);
    const broker =
      connections.brokerFault &&
      `The broker is out of touch: ${connections.brokerFault}. Tables play on, and report when it is back.`;
    const events = [...earlierNames, event.settings.name];
    return {
      coaches: coachRecordsOf(event),
      differences: differencesOf(event),
      bans: [...event.bans.values()],
      events,
      weightLimitGrams: weightLimitOf(connections.rules),
      trouble: saveFault ?? broker,
    };
  };

  const sendWarnings = (page: Page): void => {
    if (typeof page.data.seat !== "number") return;
    const ticket = desk.event.tables.get(page.data.seat)?.ticket ?? null;
    page.emit("warned", ticket === null ? [] : warnedOn(desk.event, ticket));
  };

  const publisher = new Publisher(site);
  const sockets = new PageSockets<DeskEvents, DeskSeat | null>(site, {
    seatOf: ({ token }) => desk.tokens.seatOf(token),
    viewers: { most: LIMITS.deskViewers, refusal: "The desk has too many pages open." },
    clock: Date.now,
    onConnect(page) {
      publisher.answerSyncs(new PageMessages(page));
      page.emit("seat", page.data.seat);
      (wantsPatches(page) ? feeds.unranked : feeds.overview).add(page);
      feeds.tables.add(page);
      sendWarnings(page);
      if (!isOfficial(page.data.seat)) return;
      feeds.records.add(page);
      feeds.disputes.add(page);
    },
  });

  const feeds = {
    overview: new Feed(sockets, "overview", () => ({ ...tournamentOverviewOf(desk.event), isSimulated })),
    unranked: new Feed(sockets, "unranked", () => ({ ...unrankedOverviewOf(desk.event), isSimulated })),
    tables: new Feed(sockets, "tables", () => connections.tables),
    records: new Feed(sockets, "records", records),
    disputes: new Feed(sockets, "disputes", () => connections.disputes),
  };
  const sendAll = publisher.paced(INTERVAL_MS.overview, () => {
    sockets.disconnectRevoked();
    for (const feed of Object.values(feeds)) feed.publish();
    sockets.pages.forEach(sendWarnings);
  });
  desk.on("change", sendAll).on("reissue", () => sockets.disconnectRevoked());
  for (const part of ["tables", "disputes"] as const)
    connections.on(
      part,
      publisher.paced(INTERVAL_MS[part], () => feeds[part].publish()),
    );
  connections.on("brokerFault", sendAll);
}
