import { useSyncExternalStore, type MouseEvent, type ReactNode } from "react";
import type { TableState } from "../../controller/messages/table-state.js";
import { inbounds, yardLineXMm } from "../../geometry/field.js";
import { distanceMm } from "../../geometry/pose.js";
import type { Track } from "../../geometry/track.js";
import { useSignal } from "../link/signal.js";
import type { TableLink } from "../link/table-link.js";
import { CameraWarning } from "../setup/camera-report.js";
import { boxOf, viewBoxOf, type Box } from "./drawing.js";
import { FieldLines } from "./field-lines.js";
import { PaintedField } from "./painted-field.js";
import { Player } from "./player.js";

const BORDER_MM = 16;

/** A thumb is wider than a base, so a tap chooses the nearest player within this reach. */
const REACH_MM = 40;

/** A phone held upright shows this share of the field's length, which keeps the bases big enough to tap. */
const PHONE_SHARE = 0.56;

const phone = matchMedia("(max-width: 600px)");

function onPhoneChange(listener: () => void): () => void {
  phone.addEventListener("change", listener);
  return () => {
    phone.removeEventListener("change", listener);
  };
}

/** The part of the field around the ball. */
function aroundBall(whole: Box, { game, snap }: TableState, tracks: readonly Track[]): Box {
  const carrier = game.phase === "setup" ? undefined : tracks.find(({ id }) => id === snap.carrier);
  const ballXMm = carrier?.pose.xMm ?? yardLineXMm(game.field, snap.lineOfScrimmage);
  const width = whole.width * PHONE_SHARE;
  return { ...whole, width, x: Math.min(Math.max(ballXMm - width / 2, whole.x), whole.x + whole.width - width) };
}

function tappedPlayer(event: MouseEvent<SVGSVGElement>, tracks: readonly Track[]): Track | undefined {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
    event.currentTarget.getScreenCTM()?.inverse(),
  );
  const awayMm = ({ pose }: Track): number => distanceMm(pose, { xMm: x, yMm: -y });
  return tracks
    .filter((track) => track.jersey === "dark" && awayMm(track) < REACH_MM)
    .sort((a, b) => awayMm(a) - awayMm(b))
    .at(0);
}

export interface FieldViewProps {
  readonly link: TableLink;
  readonly state: TableState;
  readonly onChoose?: (id: string) => void;
}

/** The live picture from above, with the tracks and the play's lines drawn on it. */
export function FieldView({ link, state, onChoose }: FieldViewProps): ReactNode {
  const tracks = useSignal(link.tracks);
  const picture = useSignal(link.picture);
  const onPhone = useSyncExternalStore(onPhoneChange, () => phone.matches);
  const whole = boxOf(inbounds(state.game.field, BORDER_MM));
  const shown = onPhone && state.rig.hasCamera ? aroundBall(whole, state, tracks) : whole;
  return (
    <div className="field">
      <svg
        viewBox={viewBoxOf(shown)}
        role="group"
        aria-label="The field"
        data-choosing={onChoose !== undefined}
        onClick={(event) => {
          const player = tappedPlayer(event, tracks);
          if (player !== undefined) onChoose?.(player.id);
        }}
      >
        {picture === null ? (
          <PaintedField field={state.game.field} />
        ) : (
          <image href={picture.url} {...boxOf(picture.area)} preserveAspectRatio="none" />
        )}
        <FieldLines state={state} />
        {tracks.map((track) => (
          <Player
            key={track.id}
            track={track}
            snap={state.snap}
            onChoose={track.jersey === "dark" ? onChoose : undefined}
          />
        ))}
      </svg>
      <CameraWarning state={state} />
    </div>
  );
}
