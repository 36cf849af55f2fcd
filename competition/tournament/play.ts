/** Drawing rounds and the bracket, and entering and correcting results. */
import { pairings } from "../pairing.js";
import {
  tournamentRefusal,
  STALE_DECISION,
  type TournamentDecision,
  type MatchOutcome,
  type PlayCommand,
} from "./commands.js";
import { ENDS, isEnteredIn, playsPrelims, UNPLAYED, type Both, type BracketStage, type MatchResult } from "./facts.js";
import { isBarredTie, matchOn, replaceResultFacts } from "./results.js";
import { coachesAtTables, sendFact } from "./schedule.js";
import { passedOf, prelimsOf, seedsOf, standingsAmong } from "./seeding.js";
import { arePrelimsOver, areSameSides, coachesOf, isPlaying, coachStatusOf } from "./tournament.js";
import type { Entrant, TournamentMatch, Tournament } from "./tournament.js";

export const NO_TIE = tournamentRefusal("An elimination game cannot end in a tie. Play overtime.");

const MAX_NAMES_LISTED = 8;

function leftOutCautions(coaches: readonly Entrant[], ofWhat: string): string[] {
  const waiting = coaches.filter((coach) => ["entered", "queued"].includes(coachStatusOf(coach)));
  const names = waiting.slice(0, MAX_NAMES_LISTED).map(({ entry }) => entry.name);
  const more = waiting.length > names.length ? ` and ${waiting.length - names.length} more` : "";
  return waiting.length === 0
    ? []
    : [`Not yet through inspection, and so left out of ${ofWhat}: ${names.join(", ")}${more}.`];
}

function decideRound(event: Tournament): TournamentDecision {
  if (arePrelimsOver(event))
    return tournamentRefusal("The bracket has been drawn, so the preliminary rounds are over.");
  const playing = passedOf(event).filter((coach) => isPlaying(coach) && playsPrelims(coach.entry));
  if (playing.length < 2)
    return tournamentRefusal("A round needs two coaches who have passed inspection and play the prelims.");
  const earlier = prelimsOf(event);
  const met = new Map<string, number>();
  for (const { sides } of earlier) met.set(sides.join(), (met.get(sides.join()) ?? 0) + 1);
  const ranked = standingsAmong(
    event.settings,
    playing.map(({ id }) => id),
    earlier,
  ).map(({ coach }) => coach);
  const pairs = pairings(ranked, {
    haveMet: (one, other) => met.has(`${one},${other}`) || met.has(`${other},${one}`),
    byesOf: (coach) => met.get(`${coach},bye`) ?? 0,
  });
  const unfinished = earlier.filter(({ result }) => result === null).length;
  const cautions = [
    ...leftOutCautions(
      [...event.coaches.values()].filter(({ entry }) => playsPrelims(entry)),
      "this round",
    ),
    ...(unfinished > 0
      ? [`Earlier games with no result yet: ${unfinished}. This round is paired on the standings so far.`]
      : []),
  ];
  return { facts: [{ type: "round-drawn", pairs }], cautions };
}

function decideSeeding(event: Tournament, stage: BracketStage): TournamentDecision {
  const seeds = seedsOf(event, stage);
  const bracket = stage === "custom" ? "A Custom Division bracket" : "A bracket";
  if (seeds.length < 2) return tournamentRefusal(`${bracket} needs two coaches who have passed inspection.`);
  const firstTime = stage === "custom" ? "is drawn" : "is drawn, and the preliminary rounds end";
  const what = event.seeds[stage].length > 0 ? "is drawn again from the start" : firstTime;
  const entered = [...event.coaches.values()].filter(({ entry }) => isEnteredIn(entry, stage));
  const cautions = [`${bracket} of ${seeds.length} coaches ${what}.`, ...leftOutCautions(entered, "it")];
  return { facts: [{ type: "seeded", seeds, stage }], cautions };
}

export const played = (score: Both<number>): MatchResult & { readonly how: "played" } => ({
  how: "played",
  score,
  touchdowns: null,
  winner: score[0] === score[1] ? null : score[0] > score[1] ? 0 : 1,
});

function resultOf(outcome: MatchOutcome): MatchResult | null {
  if (outcome === null || "score" in outcome) return outcome && played(outcome.score);
  return { how: "forfeit", winner: ENDS.find((end) => !outcome.forfeits.includes(end)) ?? null, ...UNPLAYED };
}

function decideResult(event: Tournament, match: TournamentMatch, result: MatchResult | null): TournamentDecision {
  if (coachesOf(match) === null) return tournamentRefusal("That game does not have two coaches.");
  if (result !== null && isBarredTie(match, result)) return NO_TIE;
  if (result === null && match.stage === "prelim" && arePrelimsOver(event))
    return tournamentRefusal("The preliminary rounds are over, so that game cannot be played again.");
  return { facts: replaceResultFacts(event, match, result) };
}

function decideSend(
  event: Tournament,
  desk: string,
  { match: id, table: number }: PlayCommand & { type: "send" },
): TournamentDecision {
  const [match, table] = [event.matches.get(id), event.tables.get(number)];
  const coaches = match?.result === null ? coachesOf(match) : null;
  if (match === undefined || coaches === null || table?.ticket !== null || !table.isOpen) return STALE_DECISION;
  const busy = coachesAtTables(event);
  if (match.ticket === null && coaches.some((coach) => busy.has(coach)))
    return tournamentRefusal("One of those coaches is at another table.");
  return { facts: [sendFact(event, desk, match, table)] };
}

export function decidePlay(event: Tournament, desk: string, command: PlayCommand): TournamentDecision {
  switch (command.type) {
    case "draw-round":
      return command.round === event.prelimRounds + 1 ? decideRound(event) : STALE_DECISION;
    case "seed":
      return decideSeeding(event, command.stage ?? "bracket");
    case "send":
      return decideSend(event, desk, command);
    case "set-result": {
      const match = event.matches.get(command.match);
      return match && areSameSides(match.sides, command.sides)
        ? decideResult(event, match, resultOf(command.outcome))
        : STALE_DECISION;
    }
    default: {
      const report = event.differing.has(command.game) ? event.reports.get(command.game) : undefined;
      if (report === undefined) return STALE_DECISION;
      const dismissed = { type: "report-dismissed", game: command.game } as const;
      if (command.type === "dismiss-report") return { facts: [dismissed] };
      const match = matchOn(event, report.ticket);
      if (match === undefined) return tournamentRefusal("Those two coaches no longer meet in that game.");
      const decision = decideResult(event, match, report.result);
      return "facts" in decision ? { facts: [dismissed, ...decision.facts] } : decision;
    }
  }
}
