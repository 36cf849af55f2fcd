import type { ReactNode } from "react";
import type { ProgramName } from "../../controller/messages/home.js";
import { TEAMS_PAGE } from "../../controller/messages/team-limits.js";
import { BENCH_QUERY } from "../../controller/messages/test-bench-terms.js";
import { DialogButton } from "../shared/dialog-button.js";
import { QrCode } from "../shared/qr-code.js";
import type { HomeProps } from "./use-home.js";

export const PROGRAM_WORDS: Readonly<Record<ProgramName, { title: string; about: string; action: string }>> = {
  simulated: {
    title: "Simulated table",
    about: "Snap the ball and see a tackle called. It needs no board and no camera.",
    action: "Try the simulated table",
  },
  table: {
    title: "Your table",
    about: "Put a camera over your board, and Buzzref calls the plays. The first time, it takes you through set-up.",
    action: "Open your table",
  },
  review: {
    title: "Video review",
    about: "Give it a phone's video of one play, and see the frame that decides it.",
    action: "Judge a video",
  },
  desk: {
    title: "Tournament",
    about: "Check coaches in, seed the bracket, and follow every table's score.",
    action: "Run a tournament",
  },
  league: {
    title: "League",
    about: "Owners build five-a-side teams, and this computer plays the matches.",
    action: "Run a league",
  },
};

type Props = HomeProps & { readonly name: ProgramName; readonly isFirst?: boolean };

/** One program, with the button that opens it. The first is the page's next action. */
export function ProgramCard({ state, act, name, isFirst = false }: Props): ReactNode {
  const { title, about, action } = PROGRAM_WORDS[name];
  const { status, failure, phoneLink } = state.programs[name];
  const stop = (): void => {
    if (name !== "review" || confirm("Stopping video review deletes its uploads."))
      void act({ type: "stop", program: name });
  };
  return (
    <section className={isFirst ? "program lower-third" : "program card"} aria-label={title}>
      <div>
        {isFirst && <p className="caption">{state.last === null ? "Start here" : "Where you left off"}</p>}
        <header>
          <h2>{title}</h2>
          {status !== "stopped" && <span className="tag">{status}</span>}
        </header>
        <p className="about">{about}</p>
        {failure !== null && (
          <p className="call-note" role="alert">
            {failure}
          </p>
        )}
      </div>
      <div className="buttons">
        <button className={isFirst ? "primary" : undefined} onClick={() => void act({ type: "open", program: name })}>
          {action}
        </button>
        {(name === "table" || name === "simulated") && (
          <>
            <button onClick={() => void act({ type: "open", program: name }, TEAMS_PAGE)}>Teams</button>
            <button onClick={() => void act({ type: "open", program: name }, BENCH_QUERY)}>Test bench</button>
          </>
        )}
        {phoneLink !== null && (
          <DialogButton label="From a phone" title="Upload from a phone">
            {() => (
              <div className="handout">
                <QrCode url={phoneLink} name={title} />
                <p>Put the phone on this computer&apos;s Wi-Fi, and scan this code with its camera.</p>
              </div>
            )}
          </DialogButton>
        )}
        {status === "running" && (
          <button className="plain" onClick={stop}>
            Stop
          </button>
        )}
      </div>
    </section>
  );
}
