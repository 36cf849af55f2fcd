/** Judges what people decide while the board is off. Each decision is judged once, and its outcome is what is kept. */
import { consequenceOf } from "./consequence.js";
import type { Authority, GameEvent, RunMoment, Question } from "./events.js";
import { apply, contextOf, type Game } from "./game.js";
import { isSameMove, mayMake, offerFor, type Move } from "./move.js";
import { isDisputed, questionStandingOf, type Answer } from "./plef.js";
import type { Advance, Context, RuleRefusal, Rulebook, TableContext } from "./rulebook.js";
import { COACHES, hasLastWord, holdsBoth, type Coach, type Seat } from "./seats.js";

interface AboutCall {
  readonly callId: string;
  readonly callVersion: number;
}

export type Decision =
  | { readonly type: "move"; readonly move: Move }
  /** A claim about a moment of the last run at which nothing was called. */
  | { readonly type: "challenge"; readonly move: Move; readonly moment: RunMoment }
  /** An answer is for every coach whose seat the sender holds, unless it names one. */
  | ({ readonly type: "answer"; readonly coach?: Coach; readonly answer: Answer } & AboutCall)
  | ({ readonly type: "counter"; readonly move: Move; readonly coach?: Coach } & AboutCall)
  /**
   * A ruling upholds the claim, rejects it, upholds the claim made before any counter, or names another move. It is the
   * referee's own unless `bystander` is a name, or null for nobody.
   */
  | ({
      readonly type: "rule";
      readonly upheld: boolean | "first" | Move;
      readonly bystander?: string | null;
      readonly cites?: string;
    } & AboutCall);

/** The game, rules and seats with which a decision is judged. */
export interface DecisionContext {
  readonly game: Game;
  readonly rules: Rulebook;
  readonly surroundings: TableContext;
  readonly seats: readonly Seat[];
  /** A name for the decision that is unique within the game. */
  readonly name: string;
}

export type Outcome = { readonly events: readonly GameEvent[] } | RuleRefusal;

type Step = Exclude<GameEvent, { type: "undone" }>;

const refusal = (reason: string): RuleRefusal => ({ reasons: [reason] });

const coachesIn = (seats: readonly Seat[], only?: Coach): Coach[] =>
  COACHES.filter((coach) => seats.includes(coach) && (only ?? coach) === coach);

function whyOffField({ game: { field } }: DecisionContext, { spot }: Move): string | null {
  const isOff = spot !== undefined && (spot < -field.endZoneYards || spot > field.lengthYards + field.endZoneYards);
  return isOff ? "That spot is off the field." : null;
}

function judged(
  input: DecisionContext,
  move: Move,
  claimsOnly: boolean,
): Advance | { readonly claim: Move } | RuleRefusal {
  const { game, rules, surroundings, seats } = input;
  const context = contextOf(game, surroundings);
  const offer = offerFor(rules.view(context).offers, move);
  if (offer === undefined || (claimsOnly && !offer.isClaim)) return refusal("The rules do not allow that now.");
  if (!mayMake(seats, offer)) {
    const owner = offer.by.at(0);
    return refusal(owner === undefined ? "That needs both coaches." : `That is for ${game.teams[owner]} to say.`);
  }
  if (offer.asks?.player !== undefined && !offer.asks.player.among.includes(move.player ?? ""))
    return refusal(`That is not one of the players to choose from. ${offer.asks.player.prompt}.`);
  if (offer.asks?.coach === true && move.coach === undefined) return refusal("Say which side that is against.");
  const reason = whyOffField(input, move);
  if (reason !== null) return refusal(reason);
  // Fields that the offer did not ask for are dropped.
  const { player, spot, yards, coach, thrown } = offer.asks ?? {};
  return rules.move(context, {
    ...offer.move,
    ...(player && { player: move.player }),
    ...(spot !== undefined && move.spot !== undefined && { spot: move.spot }),
    ...(yards !== undefined && { yards: move.yards ?? yards }),
    ...(coach && { coach: move.coach }),
    ...(thrown && move.thrown !== undefined && { thrown: move.thrown }),
    ...(move.insist === true && { insist: true }),
  });
}

function claimOf(input: DecisionContext, move: Move): { readonly claim: Move } | RuleRefusal {
  const outcome = judged(input, move, true);
  return "position" in outcome ? refusal("That is no account of what happened.") : outcome;
}

/** The position as it would be if the claim under review were overruled. */
export const positionWithout = (rules: Rulebook, context: Context, { claim, first }: Question): unknown =>
  rules.overrule?.(context, claim ?? first) ?? context.position;

/** Settles the question under review, once `earlier` have been applied. */
function settle(
  input: DecisionContext,
  earlier: Step[],
  upheld: Move | null,
  by: Authority,
  ruling: { readonly bystander?: string; readonly cites?: string } = {},
): Outcome {
  const { rules, surroundings, name } = input;
  const game = earlier.reduce(apply, input.game);
  const [question, ...later] = game.questions;
  const settled = { type: "settled", callId: question.id, upheld, by, ...ruling } as const;
  const context = contextOf(game, surroundings);
  if (upheld === null) {
    const position = positionWithout(rules, context, question);
    const changed = position !== game.position && { consequence: { position } };
    return { events: [...earlier, { ...settled, moot: [], ...changed }] };
  }
  const laterClaims = later.map(({ first, call }) => ({ move: first, call }));
  const advance = rules.uphold(context, upheld, { call: question.call, later: laterClaims });
  const moot = later.filter(({ first }) => advance.keepsLaterCalls !== true || first.kind === upheld.kind);
  const consequence = consequenceOf(advance, name, game.runs.at(-1)?.name);
  return { events: [...earlier, { ...settled, moot: moot.map(({ id }) => id), consequence }] };
}

/** Puts a person's claim to the coaches. It stands at once if it is first in line, and both of them or the referee made it. */
function ask(input: DecisionContext, claim: Move, moment: RunMoment | null): Outcome {
  const { game, seats, name } = input;
  const source = moment === null ? "entered" : "challenge";
  const question: Question = { id: name, version: 1, claim, source, first: claim, call: null, veiled: false, moment };
  const isEarlier = (other: Question): boolean =>
    moment !== null && other.moment !== null && other.moment.seconds <= moment.seconds;
  const place = game.questions.findLastIndex(isEarlier) + 1;
  const asked = { type: "asked", question, place, by: coachesIn(seats) } as const;
  if (moment !== null) return { events: [{ ...asked, by: holdsBoth(seats) ? [] : asked.by }] };
  if (!hasLastWord(seats)) return { events: [asked] };
  return settle(input, [asked], claim, holdsBoth(seats) ? "coaches" : "referee");
}

function makeMove(input: DecisionContext, move: Move): Outcome {
  if (input.game.questions.length > 0) return refusal("The call under review must be settled first.");
  const outcome = judged(input, move, false);
  if ("reasons" in outcome) return outcome;
  if ("claim" in outcome) return ask(input, outcome.claim, null);
  return { events: [{ type: "moved", move, by: input.seats, ...consequenceOf(outcome, input.name) }] };
}

function answer(input: DecisionContext, question: Question, coaches: readonly Coach[], given: Answer): Outcome {
  const { answers } = input.game;
  if (question.claim === null && given === "agree") return refusal("Say what you saw first.");
  const events = coaches
    .filter((coach) => answers[coach] !== given)
    .map((coach) => ({ type: "answered", callId: question.id, coach, answer: given }) as const);
  const standing = questionStandingOf(events.reduce(apply, input.game).answers);
  if (standing === "waiting" || standing === "disputed") return { events };
  return settle(input, events, standing === "upheld" ? question.claim : null, "coaches");
}

function counter(input: DecisionContext, question: Question, coaches: readonly Coach[], move: Move): Outcome {
  const outcome = claimOf(input, move);
  if ("reasons" in outcome) return outcome;
  if (question.claim !== null && isSameMove(question.claim, outcome.claim))
    return answer(input, question, coaches, "agree");
  const countered = { type: "countered", callId: question.id, claim: outcome.claim, by: coaches } as const;
  return holdsBoth(coaches) ? settle(input, [countered], outcome.claim, "coaches") : { events: [countered] };
}

/** plef.dispute, house.proposal */
function rule(input: DecisionContext, question: Question, decision: Extract<Decision, { type: "rule" }>): Outcome {
  const { upheld, bystander, cites } = decision;
  const { seats, game, rules } = input;
  if (bystander === undefined ? !seats.includes("referee") : !hasLastWord(seats))
    return refusal("Only the referee rules on a dispute, or a bystander at the screen that both coaches share.");
  if (!isDisputed(question, game.answers))
    return refusal("The coaches answer first. The referee rules only if they differ or one is unsure.");
  if (bystander === null) return settle(input, [], null, "nobody");
  if (cites !== undefined && !Object.hasOwn(rules.vocabulary.citations ?? {}, cites))
    return refusal("These rules have nothing of that name to cite.");
  const ruling = { ...(bystander && { bystander }), ...(cites && { cites }) };
  const by = bystander === undefined ? "referee" : "bystander";
  if (upheld === "first") return settle(input, [], question.first, by, ruling);
  if (typeof upheld === "boolean")
    return settle(input, [], upheld ? (question.claim ?? question.first) : null, by, ruling);
  const outcome = claimOf(input, upheld);
  return "reasons" in outcome ? outcome : settle(input, [], outcome.claim, by, ruling);
}

/** Gives the events that record a decision's outcome, or the reasons that it cannot be made now. */
export function decide(input: DecisionContext, decision: Decision): Outcome {
  if (decision.type === "move") return makeMove(input, decision.move);
  if (decision.type === "challenge") {
    const outcome = claimOf(input, decision.move);
    return "reasons" in outcome ? outcome : ask(input, outcome.claim, decision.moment);
  }
  const question = input.game.questions.at(0);
  if (question?.id !== decision.callId) return refusal("That call is not the one under review.");
  if (question.version !== decision.callVersion) return refusal("That call has just been countered. Look again.");
  if (decision.type === "rule") return rule(input, question, decision);
  const coaches = coachesIn(input.seats, decision.coach);
  if (coaches.length === 0) return refusal("Only a coach can give his own answer.");
  return decision.type === "answer"
    ? answer(input, question, coaches, decision.answer)
    : counter(input, question, coaches, decision.move);
}
