import { useEffect, useState, type ReactNode } from "react";
import { USUAL_SIZES } from "../../calibration/boards.js";
import type { Video } from "../../controller/messages/video-review.js";
import { boardFormOf } from "../corners/board-form.js";
import { Wordmark } from "../frame/wordmark.js";
import { checkFile } from "./check-file.js";
import { ChooseVideo } from "./choose-video.js";
import { messageOf, type ReviewLink } from "./review-link.js";
import { ReviewSteps, STEPS, type StepName } from "./review-steps.js";
import { Step } from "./step.js";
import { useJob } from "./use-job.js";

export function ReviewApp({ link }: { readonly link: ReviewLink }): ReactNode {
  const job = useJob();
  const [lockedOut, setLockedOut] = useState<string | null>(null);
  const [step, setStep] = useState<StepName>("Video");
  const [video, setVideo] = useState<Video | null>(null);
  // A referee's next video is most likely of the same board.
  const [form, setForm] = useState(() => boardFormOf(USUAL_SIZES));
  useEffect(() => {
    link.checkKey().catch((error: unknown) => setLockedOut(messageOf(error)));
  }, [link]);

  const goTo = (next: StepName): void => {
    job.cancel();
    if (next === "Video" && video !== null) link.discard(video);
    if (next !== step) window.scrollTo(0, 0);
    setStep(next);
  };
  const upload = (file: File): void =>
    job.run(
      "Checking the video",
      (tell, signal) => checkFile(file).then(() => link.upload(file, tell, signal)),
      (uploaded) => {
        setVideo(uploaded);
        goTo("Trim");
      },
    );

  return (
    <div className="video-review" data-step={step}>
      <header className="masthead">
        <Wordmark />
        <nav className="bug" aria-label="Steps">
          {STEPS.map((name) => (
            <span key={name} className={name === step ? "bug-ball" : undefined} aria-current={name === step && "step"}>
              {name}
            </span>
          ))}
        </nav>
      </header>
      {lockedOut !== null ? (
        <Step job={job} headline="No way in" detail={lockedOut} children={null} />
      ) : step === "Video" || video === null ? (
        <ChooseVideo job={job} onFile={upload} />
      ) : (
        <ReviewSteps
          key={video.id}
          link={link}
          job={job}
          video={video}
          step={step}
          goTo={goTo}
          form={form}
          onForm={setForm}
        />
      )}
    </div>
  );
}
