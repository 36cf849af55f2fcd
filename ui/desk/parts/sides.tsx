import type { ReactNode } from "react";
import { ENDS, type Both, type End } from "../../../competition/tournament/facts.js";
import type { ShownMatch } from "../../../competition/tournament/overview.js";
import { nameIn, type ShownEvent } from "../client/desk-props.js";

export interface SidesProps {
  readonly event: ShownEvent;
  readonly match: ShownMatch;
  /** The current score of a game that is being played. */
  readonly live?: Both<number>;
}

function figureOf({ match: { result }, live }: SidesProps, end: End): number | string | undefined {
  if (result === null) return live?.[end];
  if (result.how === "played") return result.score[end];
  return result.how === "bye" || result.winner === end ? "" : "Forfeit";
}

/** A game's two coaches, each with his seed and score. */
export function MatchSides(props: SidesProps): ReactNode {
  const { event, match } = props;
  return (
    <span className="sides">
      {ENDS.map((end) => {
        const coach = event.coach(match.sides[end]);
        const hasWon = match.result?.winner === end;
        return (
          <span key={end} className="side" data-fate={match.result === null ? "open" : hasWon ? "won" : "not-won"}>
            {match.stage !== "prelim" && <small>{(match.stage === "custom" ? coach?.custom : coach)?.seed}</small>}
            <bdi>{nameIn(event, match.sides[end])}</bdi>
            {hasWon && <i aria-label="won">✓</i>}
            <b>{figureOf(props, end)}</b>
          </span>
        );
      })}
    </span>
  );
}
