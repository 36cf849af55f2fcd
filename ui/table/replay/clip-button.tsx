import { useState, type ReactNode } from "react";
import type { Refusal } from "../../../controller/messages/commands.js";
import { clipName, runPath, type RunStory } from "../../../controller/messages/replay.js";
import { fetchWhole } from "../../shared/client/fetch-whole.js";
import { Loading } from "../../shared/loading.js";
import { saveFile } from "../../shared/save-file.js";

/** The clip may first have to wait for another that is being made. */
const ANSWER_WITHIN_MS = 600_000;

/** Saves the play to which a run belongs as an MP4. */
export function ClipButton({ story }: { readonly story: RunStory }): ReactNode {
  const [isMaking, setMaking] = useState(false);
  const [fault, setFault] = useState<string | null>(null);
  const save = async (): Promise<void> => {
    setMaking(true);
    setFault(null);
    const response = await fetchWhole(`${runPath(story.game, story.run)}/clip.mp4`, {}, ANSWER_WITHIN_MS);
    if (response === null) setFault("The table did not answer. Try again.");
    else if (response.ok) saveFile(await response.blob(), clipName(story));
    else setFault(((await response.json()) as Refusal).reasons.join(" "));
    setMaking(false);
  };
  return (
    <>
      <button aria-disabled={isMaking} onClick={() => !isMaking && void save()}>
        Save the play as a video
      </button>
      {(isMaking || fault !== null) && <Loading fault={fault}>Making the video…</Loading>}
    </>
  );
}
