import { useState, type ReactNode } from "react";
import type { BoardSizes } from "../../calibration/boards.js";
import { CornerPicker } from "../corners/corner-picker.js";
import { allPlaced, type Corners } from "../corners/corners.js";
import { useSignal } from "../link/signal.js";
import { FitReportCard } from "./fit-report.js";
import { StepLayout, type StepProps } from "./step-layout.js";

interface CornersStepProps extends StepProps {
  readonly sizes: BoardSizes;
  readonly lensHeightMm: number;
  readonly corners: Partial<Corners>;
  readonly onCorners: (corners: Partial<Corners>) => void;
  readonly onBack: () => void;
}

/** The four clicks, and what the camera makes of them. */
export function CornersStep({
  link,
  setup,
  sizes,
  lensHeightMm,
  corners,
  onCorners,
  onBack,
}: CornersStepProps): ReactNode {
  const picture = useSignal(link.setupPicture);
  const [fitted, setFitted] = useState<Partial<Corners> | null>(null);
  const report = fitted === corners ? setup.fit : null;
  const fit = (): void => {
    link.setUp({ type: "fit", table: { ...sizes, camera: { lensHeightMm, corners } } }, () => setFitted(corners));
  };
  const flawed = report !== null && (!report.foundLines || report.leftovers.length > 0);
  return (
    <StepLayout
      setup={setup}
      headline={report === null ? "Click the corners" : report.foundLines ? "Check the lines" : "No lines found"}
      detail={
        report === null
          ? "Goal lines, not end lines. Far is the top of the picture, for a field that lies across it."
          : "The pink lines should lie on the painted ones."
      }
      stage={
        picture?.kind === "still" && (
          <CornerPicker
            picture={picture}
            lines={report === null ? [] : [...report.lines, ...report.leftovers]}
            corners={corners}
            onChange={onCorners}
          />
        )
      }
      back={{ words: "Back", onPress: onBack }}
      next={
        report === null
          ? { words: "Fit the lines", onPress: allPlaced(corners) ? fit : undefined }
          : { words: flawed ? "Save anyway" : "Save", onPress: () => link.setUp({ type: "save" }) }
      }
    >
      {report === null ? (
        <p className="card quiet">
          Within a few pixels is near enough, since the painted lines do the rest. The arrow keys nudge the chosen
          corner, and Shift makes the steps longer.
        </p>
      ) : (
        <FitReportCard report={report} />
      )}
      <button onClick={() => link.setUp({ type: "begin" })}>Take the picture again</button>
    </StepLayout>
  );
}
