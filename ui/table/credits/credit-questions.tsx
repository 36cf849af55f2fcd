import type { ReactNode } from "react";
import { mayCredit } from "../../../rules/core/credits/crediting.js";
import type { TableProps } from "../client/table-props.js";
import { CreditRow } from "./credit-row.js";

/**
 * Asks about the last play's doubtful players until the next play is under way. A question that has been answered
 * keeps its place, so that nothing moves under a finger.
 */
export function CreditQuestions(table: TableProps): ReactNode {
  const { playByPlay, view, game } = table.state;
  const { line = 0, credits = [] } = playByPlay.findLast(({ endsPlay }) => endsPlay) ?? {};
  const own = credits.filter(
    ({ isAsked, isAnswered, coach }) => (isAsked || isAnswered) && mayCredit(table.seats, coach),
  );
  if (own.length === 0 || !view.betweenPlays || game.running || game.questions.length > 0) return null;
  return (
    <section className="card credit-questions" aria-label="Who was it?">
      <h2 className="caption">Last play: who was it?</h2>
      {own.map((credit) => (
        <CreditRow key={`${line} ${credit.role}`} {...table} line={line} credit={credit} />
      ))}
    </section>
  );
}
