/** Judges a contest's commands. A heat is reviewed as a call is: the coaches answer, and a referee rules if they differ. */
import { questionStandingOf } from "../../rules/core/plef.js";
import { COACHES, hasLastWord, type Seat } from "../../rules/core/seats.js";
import { nameKey } from "../names.js";
import type { ContestCommand } from "./commands.js";
import type { Contest, ContestFact, Heat, HeatLane, LaneRuling } from "./contest.js";
import { heatUnderReview, isHeatDisputed } from "./heats.js";
import { CONTEST_LIMITS } from "./limits.js";
import { marksOf } from "./marks.js";

export type ContestDecision = { readonly facts: readonly ContestFact[] } | { readonly reasons: readonly string[] };

type Command<Type> = Extract<ContestCommand, { type: Type }>;

export interface ContestSender {
  readonly seats: readonly Seat[];
  /** The id that a new contest is given. */
  readonly newId: string;
}

const refusal = (reason: string): ContestDecision => ({ reasons: [reason] });

function whyNotEntered({ form, entrants }: Pick<Contest, "form" | "entrants">, names: readonly string[]): string[] {
  if (entrants.length + names.length > CONTEST_LIMITS.entrants)
    return [`A contest can have ${CONTEST_LIMITS.entrants} entrants at most.`];
  const taken = new Set(entrants.map(({ name }) => nameKey(name)));
  return names.flatMap((name) => {
    const key = nameKey(name);
    if (form.kind === "strongest" && key === nameKey(form.opponent))
      return [`${name} is the base that everyone pushes.`];
    if (taken.has(key)) return [`${name} is entered twice.`];
    taken.add(key);
    return [];
  });
}

const unless = (reasons: readonly string[], ...facts: ContestFact[]): ContestDecision =>
  reasons.length > 0 ? { reasons } : { facts };

/** An entrant of a reopened heat may have run again since, and nobody has more marks than tries. */
const hasEveryMark = ({ heats, form }: Contest, { entrant }: HeatLane): boolean =>
  marksOf(heats, entrant).length >= form.tries;

/** plef.agreed-final: a heat that both coaches accept stands, and one that both reject is run again. */
function answer(contest: Contest, heat: Heat, command: Command<"answer">, seats: readonly Seat[]): ContestDecision {
  const coaches = COACHES.filter((coach) => seats.includes(coach) && (command.coach ?? coach) === coach);
  if (coaches.length === 0) return refusal("Only a coach can give his own answer.");
  const about = { contest: command.contest, heat: heat.number };
  const facts = coaches.map((coach): ContestFact => ({ type: "answered", ...about, coach, answer: command.answer }));
  const given = Object.fromEntries(coaches.map((coach) => [coach, command.answer]));
  const standing = questionStandingOf({ ...heat.answers, ...given });
  if (standing === "waiting" || standing === "disputed") return { facts };
  const rulings = heat.lanes.map((lane): LaneRuling =>
    standing === "upheld" && lane.measured && !hasEveryMark(contest, lane) ? "camera" : "rerun",
  );
  return { facts: [...facts, { type: "settled", ...about, settlement: { by: "coaches", rulings } }] };
}

/** plef.dispute */
function rule(
  contest: Contest,
  heat: Heat,
  { rulings, bystander }: Command<"rule">,
  seats: readonly Seat[],
): ContestDecision {
  if (bystander === undefined ? !seats.includes("referee") : !hasLastWord(seats))
    return refusal("Only the referee rules on a dispute, or a bystander at the screen that both coaches share.");
  if (!isHeatDisputed(heat))
    return refusal("The coaches answer first. The referee rules only if they differ or one is unsure.");
  if (rulings.length !== heat.lanes.length) return refusal("Give a ruling for each lane of the heat.");
  if (heat.lanes.some(({ measured }, index) => measured === null && rulings[index] === "camera"))
    return refusal("The camera has no mark for one of those lanes. Measure it with a ruler, or run it again.");
  const spare = heat.lanes.find((lane, index) => rulings[index] !== "rerun" && hasEveryMark(contest, lane));
  if (spare !== undefined)
    return refusal(
      `${contest.entrants[spare.entrant - 1].name} has since run again, so this heat cannot count for him.`,
    );
  const by = bystander === undefined ? ({ by: "referee" } as const) : ({ by: "bystander", bystander } as const);
  return { facts: [{ type: "settled", contest: contest.id, heat: heat.number, settlement: { ...by, rulings } }] };
}

function review(
  contest: Contest,
  command: Command<"answer" | "rule" | "reopen">,
  seats: readonly Seat[],
): ContestDecision {
  const heat = contest.heats.at(command.heat - 1);
  if (heat?.version !== command.version) return refusal("That heat has just changed. Look again.");
  if (command.type === "reopen") {
    if (heatUnderReview(contest) !== null) return refusal("The heat under review must be settled first.");
    return { facts: [{ type: "reopened", contest: contest.id, heat: heat.number }] };
  }
  if (heat.settlement !== null) return refusal("That heat has been settled.");
  return command.type === "answer" ? answer(contest, heat, command, seats) : rule(contest, heat, command, seats);
}

function changeEntrant(
  contest: Contest,
  { entrant: id, name, isWithdrawn }: Command<"change-entrant">,
): ContestDecision {
  const entrants = contest.entrants.filter((entrant) => entrant.id !== id);
  if (entrants.length === contest.entrants.length) return refusal("That contest has no such entrant.");
  const fact = { type: "entrant-changed", contest: contest.id, entrant: { id, name, isWithdrawn } } as const;
  return unless(whyNotEntered({ ...contest, entrants }, [name]), fact);
}

function open(contests: readonly Contest[], { name, form, names }: Command<"open">, contest: string): ContestDecision {
  if (contests.length >= CONTEST_LIMITS.contests)
    return refusal(`A table keeps ${CONTEST_LIMITS.contests} contests at most. Remove an old one first.`);
  const reasons = whyNotEntered({ form, entrants: [] }, names);
  return unless(reasons, { type: "opened", contest, name, form }, { type: "entered", contest, names });
}

export function decideContest(
  contests: readonly Contest[],
  command: ContestCommand,
  { seats, newId }: ContestSender,
): ContestDecision {
  if (command.type !== "answer" && command.type !== "rule" && !hasLastWord(seats))
    return refusal("A contest is run by the referee, or from the screen that both coaches share.");
  if (command.type === "open") return open(contests, command, newId);
  const contest = contests.find(({ id }) => id === command.contest);
  if (contest === undefined) return refusal("This table has no such contest.");
  switch (command.type) {
    case "remove":
      return { facts: [{ type: "removed", contest: contest.id }] };
    case "enter":
      return unless(whyNotEntered(contest, command.names), {
        type: "entered",
        contest: contest.id,
        names: command.names,
      });
    case "change-entrant":
      return changeEntrant(contest, command);
    default:
      return review(contest, command, seats);
  }
}
