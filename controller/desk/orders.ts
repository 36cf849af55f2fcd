import { ENDS, type End } from "../../competition/tournament/facts.js";
import { known, type Tournament } from "../../competition/tournament/tournament.js";
import { labelOf, slotName } from "../../competition/tournament/words.js";
import { COACHES } from "../../rules/core/seats.js";
import type { EventRules, TableFixture, Orders } from "../messages/hall-wire.js";
import { MAX_NAME_LETTERS } from "../messages/setup-limits.js";

/** Shortens a name to fit a table's scoreboard. */
function shortened(name: string): string {
  if (name.length <= MAX_NAME_LETTERS) return name;
  return `${name.slice(0, MAX_NAME_LETTERS - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** conduct.warn: this gives the coaches who came to the game with a warning. */
export function warnedOn(event: Tournament, ticket: string): End[] {
  const { coaches } = known(event.tickets, ticket);
  return ENDS.filter((end) => known(event.coaches, coaches[end]).warnings.some((warning) => warning.ticket !== ticket));
}

function fixtureOf(event: Tournament, ticket: string, { rulebook, settings: house }: EventRules): TableFixture {
  const { match: id, coaches } = known(event.tickets, ticket);
  const match = known(event.matches, id);
  const isBracket = match.stage !== "prelim";
  const plays = isBracket ? event.settings.bracketPlays : event.settings.prelimPlays;
  const [home, visitor] = coaches.map((coach) => shortened(slotName(event, coach)));
  return {
    ticket,
    label: labelOf(event, match),
    teams: { home, visitor },
    rulebook,
    // game.length, house.seeding
    settings: {
      ...house,
      overtime: { ...house.overtime, played: isBracket },
      length: { ...house.length, ...(plays && { plays }) },
    },
    warned: warnedOn(event, ticket).map((end) => COACHES[end]),
  };
}

export function ordersFor(event: Tournament, table: number, rules: EventRules): Orders {
  const { ticket, kind } = known(event.tables, table);
  const fixture = ticket === null || kind !== "rig" ? null : fixtureOf(event, ticket, rules);
  return { type: "orders", event: event.settings.name, table, fixture };
}
