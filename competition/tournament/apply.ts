import { roundsFor, seedOrder } from "../bracket.js";
import { nameKey } from "../names.js";
import { ENDS, type TournamentFact, type MatchResult, type TableReport } from "./facts.js";
import { keptPrelimsOf } from "./seeding.js";
import { blankTournament, bracketId, coachesOf, known, nextOf, winnerOf } from "./tournament.js";
import type { TournamentMatch, Slot, Tournament } from "./tournament.js";

type Of<Type extends TournamentFact["type"]> = TournamentFact & { readonly type: Type };

function updateDue({ due }: Tournament, { id, sides, result }: TournamentMatch): void {
  if (result === null && !sides.includes(null)) due.add(id);
  else due.delete(id);
}

function addMatch(event: Tournament, match: Omit<TournamentMatch, "result" | "ticket">): void {
  const added = { ...match, result: null, ticket: null };
  event.matches.set(match.id, added);
  updateDue(event, added);
}

/** A call for the referee ends with its game. */
function takeOffTable(event: Tournament, match: TournamentMatch): void {
  if (match.ticket === null) return;
  const table = known(event.tables, known(event.tickets, match.ticket).table);
  match.ticket = table.ticket = table.calledAtMs = null;
}

function setResult(event: Tournament, match: TournamentMatch, result: MatchResult | null): void {
  takeOffTable(event, match);
  match.result = result;
  updateDue(event, match);
  const next = nextOf(event, match);
  if (next === undefined) return;
  const winner = winnerOf(match, result);
  next.sides = match.index % 2 === 0 ? [winner, next.sides[1]] : [next.sides[0], winner];
  updateDue(event, next);
}

function drawBracket(event: Tournament, { seeds, stage = "bracket" }: Of<"seeded">): void {
  const kept = new Set(keptPrelimsOf(event));
  for (const match of event.matches.values()) {
    const isDropped = match.stage === "prelim" ? stage === "bracket" && !kept.has(match) : match.stage === stage;
    if (!isDropped) continue;
    takeOffTable(event, match);
    event.matches.delete(match.id);
    event.due.delete(match.id);
  }
  event.seeds[stage] = seeds;
  const rounds = roundsFor(seeds.length);
  const slots = seedOrder(rounds).map((seed): Slot => seeds.at(seed - 1) ?? "bye");
  for (let round = 1; round <= rounds; round++) {
    for (let index = 0; index < 2 ** (rounds - round); index++) {
      const sides = round === 1 ? ([slots[2 * index], slots[2 * index + 1]] as const) : ([null, null] as const);
      addMatch(event, { id: bracketId(stage, round, index), stage, round, index, sides });
    }
  }
}

function applyReport(event: Tournament, report: TableReport, differs: boolean): void {
  const { game, ticket, warnings } = report;
  const { coaches, table } = known(event.tickets, ticket);
  for (const end of ENDS) {
    // A warning that the desk has withdrawn stays withdrawn until the table's own count changes.
    if (warnings[end] === (event.reports.get(game)?.warnings[end] ?? 0)) continue;
    const coach = known(event.coaches, coaches[end]);
    const given = Array.from({ length: warnings[end] }, () => ({ note: `Flagged at table ${table}`, game, ticket }));
    coach.warnings = [...coach.warnings.filter((warning) => warning.game !== game), ...given];
  }
  event.reports.set(game, report);
  if (differs) event.differing.add(game);
  else event.differing.delete(game);
}

function applyToCoach(event: Tournament, fact: Extract<TournamentFact, { coach: number }>): void {
  if (fact.type === "entered") {
    const fresh = { number: null, failures: [], passed: null, warnings: [], left: null };
    event.coaches.set(fact.coach, { id: fact.coach, entry: fact.entry, ...fresh });
    event.last.coach = fact.coach;
  }
  const coach = known(event.coaches, fact.coach);
  switch (fact.type) {
    case "entered":
    case "entry-changed":
      coach.entry = fact.entry;
      break;
    case "entry-removed":
      event.coaches.delete(coach.id);
      break;
    case "queued":
      coach.number = event.last.number = fact.number;
      break;
    case "inspected":
      coach.number = null;
      if (fact.findings.length > 0) coach.failures.push(fact.findings);
      else coach.passed = ++event.last.passed;
      break;
    case "inspection-undone":
      if (coach.passed === null) coach.failures.pop();
      coach.passed = null;
      break;
    case "warned":
      coach.warnings.push({ note: fact.note, game: null, ticket: null });
      break;
    case "warning-withdrawn":
      coach.warnings.pop();
      break;
    case "left":
      coach.left = { why: fact.why, note: fact.note };
      break;
    case "reinstated":
      coach.left = null;
  }
}

function send(event: Tournament, { match: id, table, ticket }: Of<"sent">): void {
  const match = known(event.matches, id);
  const coaches = coachesOf(match);
  if (coaches === null) throw new Error("The event's log sends a game to a table before its coaches are known.");
  takeOffTable(event, match);
  event.tickets.set(ticket, { id: ticket, match: id, table, coaches });
  event.last.ticket++;
  match.ticket = known(event.tables, table).ticket = ticket;
}

/** Applies one fact to the event, in place. */
export function applyTournamentFact(event: Tournament, fact: TournamentFact): void {
  if ("coach" in fact) {
    applyToCoach(event, fact);
    return;
  }
  switch (fact.type) {
    case "opened": {
      const { tables, bans, number, last } = event;
      const blank = blankTournament();
      for (const table of tables.values()) table.ticket = table.calledAtMs = null;
      // A table may still hold a ticket from the last event, so none is ever given out again.
      const kept = { tables, bans, number: number + 1, last: { ...blank.last, ticket: last.ticket } };
      Object.assign(event, blank, kept, { settings: fact.settings });
      break;
    }
    case "settings-changed":
      event.settings = fact.settings;
      break;
    case "check-in-changed":
      event.isCheckInOpen = fact.isOpen;
      break;
    case "round-drawn": {
      const round = ++event.prelimRounds;
      for (const [index, [home, visitor]] of fact.pairs.entries())
        addMatch(event, {
          id: `p${round}-${index + 1}`,
          stage: "prelim",
          round,
          index,
          sides: [home, visitor ?? "bye"],
        });
      break;
    }
    case "seeded":
      drawBracket(event, fact);
      break;
    case "banned":
      event.bans.set(nameKey(fact.ban.name), fact.ban);
      break;
    case "ban-lifted":
      event.bans.delete(nameKey(fact.name));
      break;
    case "sent":
      send(event, fact);
      break;
    case "recalled":
      takeOffTable(event, known(event.matches, fact.match));
      break;
    case "cleared":
    case "decided":
      setResult(event, known(event.matches, fact.match), fact.type === "decided" ? fact.result : null);
      break;
    case "reported":
      applyReport(event, fact.report, fact.differs);
      break;
    case "report-dismissed":
      event.differing.delete(fact.game);
      break;
    case "table-added":
      event.tables.set(fact.table, { id: fact.table, kind: fact.kind, isOpen: true, ticket: null, calledAtMs: null });
      break;
    case "table-changed":
      Object.assign(known(event.tables, fact.table), { kind: fact.kind, isOpen: fact.isOpen });
      break;
    case "referee-called":
      known(event.tables, fact.table).calledAtMs = fact.atMs;
  }
}

export function foldTournament(facts: Iterable<TournamentFact>): Tournament {
  const event = blankTournament();
  for (const fact of facts) applyTournamentFact(event, fact);
  return event;
}
