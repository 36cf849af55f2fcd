import type { ReactNode } from "react";
import type { Video } from "../../controller/messages/video-review.js";
import { CornerPicker } from "../corners/corner-picker.js";
import { allPlaced, type Corners } from "../corners/corners.js";
import type { ReviewLink } from "./review-link.js";
import { Step, type StepProps } from "./step.js";
import { useStill } from "./use-still.js";

interface PlaceCornersProps extends StepProps {
  readonly link: ReviewLink;
  readonly video: Video;
  readonly frame: number;
  readonly corners: Partial<Corners>;
  readonly onChange: (corners: Partial<Corners>) => void;
  readonly onNext: (corners: Corners) => void;
}

const HELP = (
  <section className="card video-tips">
    <h3 className="caption">Which corners</h3>
    <ul>
      <li>Use the goal lines, not the backs of the end zones.</li>
      <li>Go clockwise, and from the first corner to the second along a sideline.</li>
      <li>If the field runs up the picture, start at the top right.</li>
      <li>Where a player hides a corner, a close guess will do.</li>
    </ul>
  </section>
);

export function PlaceCorners({ link, video, frame, corners, onChange, onNext, ...step }: PlaceCornersProps): ReactNode {
  const { url, problem } = useStill(link, video, frame);
  const { widthPx, heightPx } = video;
  const next = {
    label: "Find the players",
    act: (): void => {
      if (allPlaced(corners)) onNext(corners);
    },
    blocker: allPlaced(corners) ? null : "Place all four corners first.",
  };
  return (
    <Step
      {...step}
      headline="Click the corners"
      detail="Where the goal lines meet the sidelines."
      side={HELP}
      next={next}
    >
      {url === null ? (
        <p className="video-still quiet">{problem ?? "Fetching the frame…"}</p>
      ) : (
        <CornerPicker picture={{ url, widthPx, heightPx }} corners={corners} onChange={onChange} />
      )}
    </Step>
  );
}
