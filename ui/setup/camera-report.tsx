import type { ReactNode } from "react";
import type { SceneDoubt } from "../../geometry/track.js";
import type { TableProps } from "../link/table-props.js";
import { leaveSpaceForSwitch } from "../switch/use-hold.js";

const DOUBTS: Readonly<Record<SceneDoubt, string>> = {
  finding: "Looking for the players…",
  unregistered:
    "The picture does not match the calibration, so no call will be clear. Has the camera or the light moved?",
  "rough-calibration": "The calibration found no yard lines, so no call will be clear.",
};

/** What the camera has found, and how far it can be trusted. */
export function CameraReport({ link, state, seats }: TableProps): ReactNode {
  const { camera, game } = state;
  if (camera === null) return null;
  return (
    <div className="camera-report">
      <p>
        <b>{camera.baseCount}</b> {camera.baseCount === 1 ? "base" : "bases"}
      </p>
      {game.phase === "setup" && seats.length > 0 && (
        <button
          onClick={(event) => {
            link.send({ type: "find-players" });
            leaveSpaceForSwitch(event);
          }}
        >
          Find the players again
        </button>
      )}
    </div>
  );
}

/** Shown over the picture, since it says how far the picture can be believed. */
export function CameraWarning({ state: { camera } }: Pick<TableProps, "state">): ReactNode {
  const warning = camera?.trouble ?? (camera === null || camera.doubt === null ? null : DOUBTS[camera.doubt]);
  return warning === null ? null : <p className="camera-warning">{warning}</p>;
}
