import { useEffect, useSyncExternalStore, type ReactNode } from "react";
import { USUAL_SIZES } from "../../calibration/boards.js";
import type { Video } from "../../controller/messages/video-review.js";
import { Notices } from "../shared/client/notices.js";
import { useSignal } from "../shared/client/signal.js";
import { boardFormOf } from "../shared/corners/board-form.js";
import { DraftScope } from "../shared/drafts/draft-scope.js";
import { useDraftState } from "../shared/drafts/use-draft.js";
import { useStep } from "../shared/drafts/use-step.js";
import { Wordmark } from "../shared/wordmark.js";
import { PageLoading } from "../shared/loading.js";
import { checkFile } from "./check-file.js";
import { ChooseVideo } from "./choose-video.js";
import type { ReviewClient } from "./review-client.js";
import { ReviewSteps } from "./review-steps.js";
import { STEP_NAMES, STEPS, type StepName } from "./step-names.js";
import { ReviewStep } from "./step.js";
import { useJob } from "./use-job.js";

function ReviewApp({
  client,
  rejection,
}: {
  readonly client: ReviewClient;
  readonly rejection: string | null;
}): ReactNode {
  const job = useJob();
  const stepping = useStep(STEP_NAMES);
  const [video, setVideo] = useDraftState<Video | null>("video", null);
  const step = video === null ? "Video" : (stepping.step ?? "Video");
  const listed = step === "Corners" ? "Field" : step;
  // A referee's next video is most likely of the same board.
  const [form, setForm] = useDraftState("board", boardFormOf(USUAL_SIZES));
  useEffect(() => {
    addEventListener("popstate", job.cancel);
    return () => removeEventListener("popstate", job.cancel);
  });

  const goTo = (next: StepName): void => {
    job.cancel();
    if (next !== step) window.scrollTo(0, 0);
    stepping.go(next);
  };
  const change = (next: Video | null): void => {
    if (video !== null) client.discard(video);
    // With no video, the first step is shown whatever the browser's history says, so the history is corrected here.
    stepping.replace(step);
    setVideo(next);
    goTo(next === null ? "Video" : "Trim");
  };
  const upload = (file: File): void =>
    job.run(
      "Checking the video",
      (onProgress, signal) => checkFile(file).then(() => client.upload(file, onProgress, signal)),
      change,
    );

  return (
    <div className="video-review" data-step={step}>
      <header className="masthead">
        <Wordmark />
        <nav className="bug" aria-label="Steps">
          {STEPS.map((name) => (
            <span
              key={name}
              className={name === listed ? "bug-ball" : undefined}
              aria-current={name === listed && "step"}
            >
              {name}
            </span>
          ))}
        </nav>
      </header>
      <DraftScope kind="video" id={video?.id}>
        {rejection !== null ? (
          <ReviewStep job={job} headline="Cannot open the review" detail={rejection} children={null} />
        ) : step === "Video" || video === null ? (
          <ChooseVideo job={job} current={video} onFile={upload} onResume={() => goTo("Trim")} />
        ) : (
          <ReviewSteps
            key={video.id}
            client={client}
            job={job}
            video={video}
            step={step}
            goTo={goTo}
            form={form}
            onForm={setForm}
            onFallBack={stepping.replace}
            onAnother={() => change(null)}
          />
        )}
      </DraftScope>
    </div>
  );
}

/** The steps are drawn once the server has admitted or rejected the page's key. */
export function ReviewPage({ client }: { readonly client: ReviewClient }): ReactNode {
  const rejection = useSignal(client.rejection);
  const wasAdmitted = useSyncExternalStore(client.pulse.subscribe, () => client.pulse.get() > 0);
  return (
    <>
      {rejection === null && <Notices client={client} />}
      {wasAdmitted || rejection !== null ? <ReviewApp client={client} rejection={rejection} /> : <PageLoading />}
    </>
  );
}
