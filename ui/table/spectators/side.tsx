import type { ReactNode } from "react";
import type { TableState } from "../../../controller/messages/table-state.js";
import type { Coach } from "../../../rules/core/seats.js";
import { FittedText } from "./fitted-text.js";
import { teamStyleOf } from "./team-colors.js";

function Football(): ReactNode {
  return (
    <svg className="football" viewBox="-12 -7 24 14" role="img" aria-label="Has the ball">
      <path d="M-11 0Q0-12 11 0Q0 12-11 0Z" />
      <path d="M-5 0H5M-3-2V2M0-2V2M3-2V2" />
    </svg>
  );
}

/** One team's name, score, timeouts and possession. */
export function TeamScore({ state, coach }: { readonly state: TableState; readonly coach: Coach }): ReactNode {
  const { score, timeouts, possession, result } = state.view.scoreboard;
  const name = state.game.teams[coach];
  const colors = state.game.rosters?.[coach]?.colors;
  return (
    <section
      className={colors ? "side in-colors" : "side"}
      style={colors && teamStyleOf(colors)}
      data-team={coach}
      aria-label={name}
    >
      <FittedText className="side-name" text={name} />
      <b className="side-score" data-digits={String(score[coach]).length}>
        {score[coach]}
      </b>
      <div className="side-marks">
        {timeouts !== null && (
          <span className="timeouts" role="img" aria-label={`Timeouts left: ${timeouts[coach]}`}>
            {Array.from({ length: timeouts[coach] }, (_, index) => (
              <i key={index} />
            ))}
          </span>
        )}
        {possession === coach && <Football />}
        {result?.winner === coach && <span className="winner">Winner</span>}
      </div>
    </section>
  );
}
