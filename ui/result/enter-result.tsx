import { useState, type ReactNode } from "react";
import { termFor } from "../../rules/core/rulebook.js";
import type { TableProps } from "../link/table-props.js";
import { YardStepper } from "../setup/yard-stepper.js";

/** Ends a stopped play by hand, at the carrier's spot if the camera has it. */
export function EnterResult({ link, state }: TableProps): ReactNode {
  const { vocabulary, snap, game } = state;
  const [kind, setKind] = useState(vocabulary.enteredResults[0]);
  const [spot, setSpot] = useState(game.play?.stoppage?.carrierSpot ?? snap.lineOfScrimmage);
  return (
    <div className="card enter-result">
      <label>
        <span className="caption">Result</span>
        <select
          value={kind}
          onChange={(event) => {
            setKind(event.target.value);
          }}
        >
          {vocabulary.enteredResults.map((each) => (
            <option key={each} value={each}>
              {termFor(vocabulary, each).name}
            </option>
          ))}
        </select>
      </label>
      <YardStepper label="Spot" state={state} yardLine={spot} onChange={setSpot} />
      {!state.rig.hasCamera && (
        <input
          type="range"
          aria-label="Spot"
          min={0}
          max={game.field.lengthYards}
          value={spot}
          onChange={(event) => {
            setSpot(event.target.valueAsNumber);
          }}
        />
      )}
      <button
        onClick={() => {
          link.send({ type: "end-play", kind, spot });
        }}
      >
        {kind === vocabulary.enteredResults[0] ? "Down the ball" : "End the play"}
      </button>
    </div>
  );
}
