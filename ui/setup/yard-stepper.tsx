import type { ReactNode } from "react";
import type { TableState } from "../../controller/messages/table-state.js";
import { yardLineName } from "../../rules/core/scrimmage.js";
import { leaveSpaceForSwitch } from "../switch/use-hold.js";

export interface YardStepperProps {
  readonly label: string;
  readonly state: TableState;
  readonly yardLine: number;
  readonly onChange: (yardLine: number) => void;
}

/** Moves a yard line to the next whole yard, left or right as the field is shown. */
export function YardStepper({ label, state, yardLine, onChange }: YardStepperProps): ReactNode {
  const step = (side: string, arrow: string, to: number): ReactNode => (
    <button
      aria-label={`${label}: one yard ${side}`}
      onClick={(event) => {
        onChange(Math.min(Math.max(to, 0), state.game.field.lengthYards));
        leaveSpaceForSwitch(event);
      }}
    >
      {arrow}
    </button>
  );
  const shown = Math.round(yardLine * 10) / 10;
  return (
    <fieldset className="choice stepper">
      <legend className="caption">{label}</legend>
      <div>
        {step("left", "‹", Math.ceil(shown) - 1)}
        <output>{yardLineName(yardLine, state.snap.attacking, state.game.field)}</output>
        {step("right", "›", Math.floor(shown) + 1)}
      </div>
    </fieldset>
  );
}
