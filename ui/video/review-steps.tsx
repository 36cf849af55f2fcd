import { useState, type ReactNode } from "react";
import type { LineUp, Order, Video, Work } from "../../controller/messages/video-review.js";
import { sizesIn, type BoardForm } from "../corners/board-form.js";
import { BoardPicker } from "../corners/board-picker.js";
import type { Corners } from "../corners/corners.js";
import { DeclarePlay, NOTHING_SAID } from "./declare-play.js";
import { PlaceCorners } from "./place-corners.js";
import type { ReviewLink } from "./review-link.js";
import { Step } from "./step.js";
import { Trim, type Span } from "./trim.js";
import type { Job } from "./use-job.js";
import { Verdict } from "./verdict.js";

export const STEPS = ["Video", "Trim", "Board", "Corners", "Players", "Call"] as const;

export type StepName = (typeof STEPS)[number];

interface ReviewStepsProps {
  readonly link: ReviewLink;
  readonly job: Job;
  readonly video: Video;
  readonly step: Exclude<StepName, "Video">;
  readonly goTo: (step: StepName) => void;
  readonly form: BoardForm;
  readonly onForm: (form: BoardForm) => void;
}

/** Everything said about one video. Going back a step loses none of it. */
export function ReviewSteps({ link, job, video, step, goTo, form, onForm }: ReviewStepsProps): ReactNode {
  const [span, setSpan] = useState<Span>({ firstFrame: 0, lastFrame: video.frameSeconds.length - 1 });
  const [corners, setCorners] = useState<Partial<Corners>>({});
  const [lineUp, setLineUp] = useState<LineUp | null>(null);
  const [said, setSaid] = useState(NOTHING_SAID);
  const [markup, setMarkup] = useState("");
  const sizes = sizesIn(form);
  const common = { job, onBack: (): void => goTo(STEPS[STEPS.indexOf(step) - 1]) };

  const onWorked = (work: Work): void => {
    if (work.state === "lined-up") setLineUp(work.lineUp);
    if (work.state === "judged") setMarkup(work.markup);
    if (work.state !== "idle") goTo(work.state === "judged" ? "Call" : "Players");
  };
  const order = (what: Order): void =>
    job.run("Starting", (tell, signal) => link.work(video, what, tell, signal), onWorked);

  if (step === "Trim") {
    return <Trim {...common} link={link} video={video} span={span} onChange={setSpan} onNext={() => goTo("Board")} />;
  }
  if (step === "Board" || sizes === null) {
    return (
      <Step
        {...common}
        headline="Pick the board"
        detail="The nearest presets will do, since the picture checks them. Measured sizes make fewer calls unclear."
        next={{
          label: "Next",
          act: () => goTo("Corners"),
          blocker: sizes === null ? "Fill in every size first." : null,
        }}
      >
        <BoardPicker form={form} onChange={onForm} />
      </Step>
    );
  }
  if (step === "Corners" || lineUp === null) {
    return (
      <PlaceCorners
        {...common}
        link={link}
        video={video}
        frame={span.firstFrame}
        corners={corners}
        onChange={(moved) => {
          job.cancel();
          setCorners(moved);
        }}
        onNext={(placed) => order({ type: "find", table: { ...sizes, camera: { corners: placed } }, ...span })}
      />
    );
  }
  if (step === "Players") {
    return (
      <DeclarePlay
        {...common}
        lineUp={lineUp}
        said={said}
        onSay={setSaid}
        onFix={(fixes) => order({ type: "fix", fixes })}
        onNext={(declaration) => order({ type: "judge", declaration })}
      />
    );
  }
  return <Verdict {...common} link={link} video={video} markup={markup} onAnother={() => goTo("Video")} />;
}
