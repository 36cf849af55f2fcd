import { useState, type ReactNode } from "react";
import { runPath, type Footage, type RunStory } from "../../../controller/messages/replay.js";
import { ClipButton } from "./clip-button.js";
import { MatterCard } from "./matter-card.js";
import { useRun } from "./use-run.js";
import { Viewer, type Viewpoint } from "./viewer.js";

export interface ReplayProps {
  readonly game: string;
  readonly run: string;
  /** The id of the matter to open at, or null for the whole run. By default it is the first. */
  readonly about?: string | null;
  /** The run's story is fetched again whenever this value changes. */
  readonly version?: string;
  readonly onRun: (run: string) => void;
  readonly exit: ReactNode;
  /** Renders the actions beside the video. The viewpoint is null if nothing was recorded. */
  readonly actions?: (viewpoint: Viewpoint | null, footage: Footage | null) => ReactNode;
}

type Loaded = ReplayProps & { readonly story: RunStory; readonly footage: Footage };

function Recording({ story, footage, about, actions, onRun }: Loaded): ReactNode {
  const { matters, playRuns } = story;
  const [chosen, setChosen] = useState(about === undefined ? (matters.at(0)?.id ?? null) : about);
  const matter = matters.find(({ id }) => id === chosen) ?? null;
  const beside = (viewpoint: Viewpoint | null): ReactNode => (
    <>
      {actions?.(viewpoint, footage)}
      {matter !== null && <MatterCard matter={matter} />}
      {viewpoint !== null &&
        footage.notes.map((note) => (
          <p key={note} className="replay-note">
            {note}
          </p>
        ))}
      {story.summary !== null && <p className="quiet">On the score sheet: {story.summary}</p>}
      {story.undone && <p className="replay-note">This run was later undone.</p>}
      {footage.frames.some(({ bytes }) => bytes > 0) && (
        <>
          <ClipButton story={story} />
          <a className="replay-link" href={`${runPath(story.game, story.run)}/export.zip`} download>
            Export this run
          </a>
        </>
      )}
    </>
  );
  return (
    <>
      <nav className="replay-tabs" aria-label="What to look at">
        {playRuns.length > 1 &&
          playRuns.map((run, index) => (
            <button key={run} aria-pressed={run === story.run} onClick={() => onRun(run)}>
              Run {index + 1}
            </button>
          ))}
        {matters.length > 0 &&
          [...matters, null].map((each) => (
            <button key={each?.id ?? ""} aria-pressed={each === matter} onClick={() => setChosen(each?.id ?? null)}>
              {each === null ? "Whole run" : each.name + (each.call?.certainty === "clear" ? "" : "?")}
            </button>
          ))}
      </nav>
      {footage.frames.length > 0 ? (
        <Viewer
          key={`${matter?.id ?? ""} ${String(footage.isBeingSaved)}`}
          story={story}
          footage={footage}
          matter={matter}
        >
          {beside}
        </Viewer>
      ) : (
        <>
          <p className="replay-video replay-empty" role="status">
            {footage.notes.join(" ")}
          </p>
          <div className="replay-side">{beside(null)}</div>
        </>
      )}
    </>
  );
}

/** One run of the board: its video, what was measured in it and what was ruled. */
export function Replay(props: ReplayProps): ReactNode {
  const { game, run, version = "", exit, actions } = props;
  const { story, footage, retry } = useRun(game, run, version);
  const failure = [story, footage].find((loaded) => typeof loaded === "string");
  const loadedStory = typeof story === "string" ? null : story;
  return (
    <div className="replay">
      <header>
        <h1>Replay</h1>
        <p className="quiet">
          {loadedStory && `${loadedStory.teams.visitor} at ${loadedStory.teams.home} · ${loadedStory.situation}`}
        </p>
        {exit}
      </header>
      {loadedStory !== null && footage !== null && typeof footage !== "string" ? (
        <Recording key={run} {...props} story={loadedStory} footage={footage} />
      ) : (
        <>
          <div className="replay-video replay-empty" role="status">
            <p className={failure === undefined ? "loading" : undefined}>{failure ?? "Loading the replay…"}</p>
            {failure !== undefined && <button onClick={retry}>Try again</button>}
          </div>
          {failure !== undefined && <div className="replay-side">{actions?.(null, null)}</div>}
        </>
      )}
    </div>
  );
}
