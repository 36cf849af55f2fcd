import type { ReactNode } from "react";
import { arrangementOf } from "../../../controller/messages/test-bench-lanes.js";
import type { BenchKind, BenchLane, BenchRun } from "../../../controller/messages/test-bench.js";
import { inbounds } from "../../../geometry/field.js";
import { onBoard, type Pose } from "../../../geometry/pose.js";
import { BaseOutline } from "../../evidence/outlines.js";
import { useSignal } from "../../shared/client/signal.js";
import { boxOf, viewBoxOf } from "../../shared/field/drawing.js";
import { CameraWarning } from "../camera-setup/camera-report.js";
import type { TableProps } from "../client/table-props.js";
import { FieldPicture } from "../field/field-picture.js";
import { PaintedField } from "../field/painted-field.js";

const BORDER_MM = 16;
const BADGE_RADIUS_MM = 13;
/** A lane's number stands this far ahead of its base, or behind it in a push, so that it hides no base or path. */
const BADGE_OFFSET_MM = 32;

interface Props extends TableProps {
  readonly kind: BenchKind;
  /** The run whose paths are drawn. */
  readonly run?: BenchRun | null;
  /** These are drawn under the paths, in the field's millimeters. */
  readonly children?: ReactNode;
}

function LaneBadge({
  lane,
  at,
  kind,
}: {
  readonly lane: number;
  readonly at: Pose;
  readonly kind: BenchKind;
}): ReactNode {
  const { xMm, yMm } = onBoard(at, kind === "push" ? -BADGE_OFFSET_MM : BADGE_OFFSET_MM, 0);
  return (
    <g className="lane-badge" transform={`translate(${xMm} ${-yMm})`}>
      <circle r={BADGE_RADIUS_MM} />
      <text>{lane + 1}</text>
    </g>
  );
}

/** A spoiled path is dashed, and ends in a cross. */
function LanePath({ lane: { name, path, flaws } }: { readonly lane: BenchLane }): ReactNode {
  const points = path.map(({ xMm, yMm }) => [xMm, -yMm].join()).join(" ");
  const [start, end] = [path[0], path[path.length - 1]];
  return (
    <g className="lane-path" data-clean={flaws.length === 0} role="img" aria-label={`The path of ${name}`}>
      <polyline className="edge" points={points} />
      <polyline points={points} />
      <circle cx={start.xMm} cy={-start.yMm} r={4} />
      {flaws.length > 0 && <path d={`M${end.xMm - 8} ${-end.yMm - 8}l16 16m0-16l-16 16`} />}
    </g>
  );
}

/** The live picture, with each base's lane number and the paths of a run. */
export function BenchField({ client, state, kind, run = null, children }: Props): ReactNode {
  const seen = useSignal(client.tracks);
  const picture = useSignal(client.picture);
  const isRunning = (useSignal(client.bench)?.running ?? null) !== null;
  const field = state.game.painted ?? state.game.field;
  const shown = boxOf(inbounds(field, BORDER_MM));
  const isLive = picture !== null && state.rig.hasCamera;
  const { bases, fault } = arrangementOf(state.camera?.trouble === null ? seen.tracks : [], kind);
  return (
    <div className="field bench-field">
      {isLive && <FieldPicture picture={picture} shown={shown} />}
      <svg viewBox={viewBoxOf(shown)} role="group" aria-label="The field">
        {!isLive && <PaintedField field={field} />}
        {children}
        {!isRunning && run?.lanes.map((lane) => <LanePath key={lane.name} lane={lane} />)}
        {bases.map((base, lane) => (
          <g key={base.id}>
            <BaseOutline className="bench-base" base={base} />
            {fault === null && !isRunning && <LaneBadge lane={lane} at={base.pose} kind={kind} />}
          </g>
        ))}
      </svg>
      <CameraWarning state={state} />
    </div>
  );
}
