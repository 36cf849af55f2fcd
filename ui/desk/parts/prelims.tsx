import type { ReactNode } from "react";
import { Game, type BracketProps } from "./bracket.js";
import { Panel } from "./panel.js";

/** The preliminary rounds, latest first. */
export function Prelims(props: Omit<BracketProps, "section">): ReactNode {
  const { prelimRounds, matches } = props.event;
  return Array.from({ length: prelimRounds }, (_, back) => prelimRounds - back).map((round) => (
    <Panel key={round} title={`Prelim ${round}`}>
      <ol className="games">
        {matches
          .filter((match) => match.stage === "prelim" && match.round === round)
          .map((match) => (
            <Game key={match.id} {...props} match={match} />
          ))}
      </ol>
    </Panel>
  ));
}
