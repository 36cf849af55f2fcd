/**
 * Two coaches who pick each play's result at random, at a table with no board. They supply games for a simulated desk.
 */
import type { Move } from "../../../rules/core/move.js";
import { yardsFromOwnGoal } from "../../../rules/core/scrimmage.js";
import { COACHES, type Seat } from "../../../rules/core/seats.js";
import type { Random } from "../../../simulator/random.js";
import type { Action } from "../../messages/commands.js";
import type { TableState } from "../../messages/table-state.js";

interface RandomTurn {
  readonly seats: readonly Seat[];
  readonly action: Action;
}

const TOUCHDOWN_CHANCE = 0.35;
const GAIN_YARDS = [-2, 14] as const;

/** Outside a carry, the coaches make the first of these moves that is offered. */
const ROUTINE_MOVES = [
  "receive",
  "defend-right",
  "touchback",
  "good",
  "second-half",
  "accept",
  "handoff",
  "tackle-holds",
];

const jointMove = (move: Move): RandomTurn => ({ seats: COACHES, action: { type: "move", move } });

function randomEnding(
  { view: { ball }, game: { field } }: TableState,
  random: Random,
  disputeShare: number,
): RandomTurn {
  if (random.chance(TOUCHDOWN_CHANCE)) return jointMove({ kind: "touchdown" });
  const yards =
    yardsFromOwnGoal(ball.lineOfScrimmage, ball.attacking, field) + Math.round(random.between(...GAIN_YARDS));
  const turn = jointMove({ kind: "tackle", spot: yardsFromOwnGoal(yards, ball.attacking, field) });
  return random.chance(disputeShare) ? { ...turn, seats: ["home"] } : turn;
}

/**
 * Gives the coaches' next action, or null while they wait for the desk or the referee. `disputeShare` is the share of
 * tackles that they dispute.
 */
export function randomTurn(state: TableState, random: Random, disputeShare: number): RandomTurn | null {
  const { posting, game, view } = state;
  if (posting?.fate !== "playing")
    return posting?.next ? { seats: COACHES, action: { type: "next-game", ticket: posting.next.ticket } } : null;
  const question = game.questions.at(0);
  if (question !== undefined) {
    const action = { type: "answer", callId: question.id, callVersion: question.version, answer: "disagree" } as const;
    return game.answers.visitor === undefined ? { seats: ["visitor"], action } : null;
  }
  if (view.phase === "carry") return randomEnding(state, random, disputeShare);
  const offer = ROUTINE_MOVES.flatMap((kind) => view.offers.find(({ move }) => move.kind === kind) ?? []).at(0);
  return offer === undefined ? null : jointMove(offer.move);
}
