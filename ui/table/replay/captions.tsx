import type { ReactNode } from "react";
import type { Footage } from "../../../controller/messages/replay.js";
import type { Measure } from "../../../rules/core/judging/reading.js";
import { measureInWords, signed } from "../../../rules/core/judging/measure-words.js";
import type { ShownFrame } from "./use-picture.js";

export interface CaptionsProps {
  readonly footage: Footage;
  readonly shown: ShownFrame;
  readonly zeroSeconds: number;
  /** The measure is undefined if nothing is being measured, and null if measuring failed in this frame. */
  readonly measure: Measure | null | undefined;
}

/** The captions over a frame: its time, and what was measured in it. */
export function Captions({ footage, shown, zeroSeconds, measure }: CaptionsProps): ReactNode {
  const { frames, toSeconds } = footage;
  const { scene, bytes } = frames[shown.index];
  const warnings = [
    scene.seconds < zeroSeconds && "Before the start",
    toSeconds !== null && scene.seconds > toSeconds && "After the stop",
    shown.picture === null && (bytes === 0 ? "Tracks only" : "The picture did not load"),
  ].filter((warning) => warning !== false);
  return (
    <>
      <p className="frame-facts">
        <span>
          {signed(scene.seconds - zeroSeconds, 2)} s · Frame {shown.index + 1} of {frames.length}
        </span>
        {measure !== undefined && <span>{measure === null ? "Not in sight" : measureInWords(measure)}</span>}
      </p>
      {warnings.length > 0 && <p className="replay-warning">{warnings.join(" · ")}</p>}
    </>
  );
}
