import { useState, type ReactNode } from "react";
import { clamp } from "../../geometry/statistics.js";
import { asCalled, openingIndex } from "../../rules/core/judging/as-called.js";
import { CallFrame, type CallFrames } from "./call-frame.js";

interface CloseUpStepperProps extends Omit<CallFrames, "frames"> {
  /** The frames around the call, or null while they load. */
  readonly frames: CallFrames["frames"] | null;
}

/** Steps through the enlarged frames around a call, starting at the one in which its margin was measured. */
export function CloseUpStepper({ call, limitsXMm, laid, frames }: CloseUpStepperProps): ReactNode {
  const [chosen, setChosen] = useState<number | null>(null);
  const [outlined, setOutlined] = useState(true);
  if (frames === null || frames.length === 0) {
    return (
      <div className="close-up">
        <p className="close-up-frame quiet">
          {frames === null ? "Enlarging…" : "No pictures were kept of this moment."}
        </p>
      </div>
    );
  }
  const last = frames.length - 1;
  const index = chosen ?? asCalled(call, frames)?.index ?? openingIndex(call, frames);
  const step = (label: string, arrow: string, to: number): ReactNode => (
    <button
      data-repeats
      aria-label={label}
      aria-disabled={to < 0 || to > last}
      onClick={() => {
        setChosen(clamp(to, 0, last));
      }}
    >
      {arrow}
    </button>
  );
  return (
    <div className="close-up">
      <CallFrame {...{ call, limitsXMm, laid, frames, index }} isOutlined={outlined} />
      <div className="frame-stepper">
        {step("Previous frame", "‹", index - 1)}
        <output>
          Frame {index + 1} of {frames.length}
        </output>
        {step("Next frame", "›", index + 1)}
        <button
          onClick={() => {
            setOutlined(!outlined);
          }}
        >
          {outlined ? "Hide" : "Show"} outlines
        </button>
      </div>
    </div>
  );
}
