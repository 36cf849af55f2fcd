import type { ReactNode } from "react";
import { onBoard } from "../../geometry/pose.js";
import type { Track } from "../../geometry/track.js";
import type { Snap } from "../../rules/core/scrimmage.js";
import { outlinePoints } from "./drawing.js";

export interface PlayerProps {
  readonly track: Track;
  readonly snap: Pick<Snap, "carrier" | "quarterback" | "linemen">;
  /** Whether he is the first of two who are being tapped. */
  readonly picked: boolean;
  /** Given for a player who can be chosen now. */
  readonly onChoose?: (player: Track) => void;
}

function positionOf({ id, jersey }: Track, snap: PlayerProps["snap"]): { mark: string; name: string } {
  if (jersey === "light") return { mark: "×", name: "Defender" };
  if (id === snap.quarterback) return { mark: "QB", name: "Quarterback" };
  return snap.linemen.includes(id) ? { mark: "OL", name: "Lineman" } : { mark: "", name: "Back or receiver" };
}

/** One base, marked as on a coach's chalkboard: a circle for the offense and a cross for the defense. */
export function Player({ track, snap, picked, onChoose }: PlayerProps): ReactNode {
  const { id, pose, outline, jersey, state } = track;
  const { mark, name } = positionOf(track, snap);
  const carrier = id === snap.carrier;
  const nose = [
    onBoard(pose, outline.lengthMm / 2 + 1, 3.5),
    onBoard(pose, outline.lengthMm / 2 + 5, 0),
    onBoard(pose, outline.lengthMm / 2 + 1, -3.5),
  ];
  const asButton = onChoose && {
    role: "button",
    tabIndex: 0,
    "aria-label": `${name} ${id}`,
    "aria-pressed": carrier,
    onKeyDown({ key }: { key: string }): void {
      if (key === "Enter") onChoose(track);
    },
  };
  return (
    <g
      className="player"
      data-jersey={jersey}
      data-state={state}
      data-carrier={carrier}
      data-picked={picked}
      {...asButton}
    >
      <polygon className="shell" points={outlinePoints(track)} />
      <polygon className="nose" points={nose.map(({ xMm, yMm }) => [xMm, -yMm].join()).join(" ")} />
      <g transform={`translate(${pose.xMm} ${-pose.yMm})`}>
        {carrier && <circle className="halo" r={outline.lengthMm * 0.8} />}
        {mark === "" && state !== "fallen" && <circle className="mark" r={3.5} />}
        <text>{state === "fallen" ? "Down" : mark}</text>
        {carrier && (
          <g className="ball" transform={`translate(0 ${-outline.lengthMm * 0.8})`}>
            <path d="M-11 0Q0-12 11 0Q0 12-11 0Z" />
            <path className="laces" d="M-5 0H5M-3-2V2M0-2V2M3-2V2" />
          </g>
        )}
      </g>
    </g>
  );
}
