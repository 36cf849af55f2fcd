/** PLEF: what a coach says to a call, and how a referee rules when the coaches differ. */
import type { Call } from "../../rules/core/call.js";
import type { Question } from "../../rules/core/events.js";
import { isDisputed } from "../../rules/core/plef.js";
import { opponentOf } from "../../rules/core/seats.js";
import type { Random } from "../random.js";
import { hasBall, offerOf, attackSignOf, type Intent, type CoachView } from "./coach-view.js";

const GOOD_FOR_THE_BALL = ["touchdown", "catch", "catch-runs", "recovered", "own-recovery", "defensive-interference"];

/** The chances that a coach objects to an unclear call that goes against him. Otherwise he goes by the measurement. */
const OBJECTION_CHANCES = { disagree: 0.3, unsure: 0.05, counter: 0.15 };
const BETTER_SPOT_YARDS = 0.5;
/** The camera only points out a contact that may have been interference, and most are not. */
const INTERFERENCE_CHANCE = 0.3;

/**
 * Whether an unclear call more likely happened than not. A call in which the camera saw nothing counts as not having
 * happened.
 */
function isLikely({ kind, marginMm, limitMm }: Call, random: Random): boolean {
  if (kind.endsWith("interference")) return random.chance(INTERFERENCE_CHANCE);
  return marginMm === null || limitMm === null ? kind !== "unseen" : marginMm <= limitMm;
}

const answerIntent = (agrees: boolean): Intent => ({ kind: "answer", answer: agrees ? "agree" : "disagree" });

function firstAnswer(table: CoachView, { claim, call, first, version }: Question, random: Random): Intent {
  // house.proposal: he sees only what the camera does, and an "unsure" answer reveals the camera's hidden call.
  if (claim === null) return { kind: "answer", answer: "unsure" };
  if (call === null || call.certainty === "clear" || version > 1) return answerIntent(true);
  if (GOOD_FOR_THE_BALL.includes(first.kind) === hasBall(table)) return answerIntent(isLikely(call, random));
  if (random.chance(OBJECTION_CHANCES.disagree)) return answerIntent(false);
  if (random.chance(OBJECTION_CHANCES.unsure)) return { kind: "answer", answer: "unsure" };
  const { kind, spot } = claim;
  const happened = isLikely(call, random);
  if (
    !happened ||
    kind !== "tackle" ||
    spot === undefined ||
    !offerOf(table, kind) ||
    !random.chance(OBJECTION_CHANCES.counter)
  )
    return answerIntent(happened);
  return { kind: "counter", move: { kind, spot: spot + attackSignOf(table) * BETTER_SPOT_YARDS } };
}

/** If nobody rules on a dispute in time, the coach gives way, so that a table without a referee can play on. */
export function answerTo(
  table: CoachView,
  question: Question,
  isOutOfPatience: boolean,
  random: Random,
): Intent | null {
  const { answers, side } = table;
  if (answers[side] === undefined) return firstAnswer(table, question, random);
  if (!isOutOfPatience || !isDisputed(question, answers)) return null;
  const agrees = answers[opponentOf(side)] !== "disagree";
  if (question.claim === null && agrees) return { kind: "counter", move: question.first };
  return answers[side] === (agrees ? "agree" : "disagree") ? null : answerIntent(agrees);
}

/** plef.dispute */
export const isUpheld = ({ call }: Question, random: Random): boolean =>
  call === null || call.certainty === "clear" || isLikely(call, random);
