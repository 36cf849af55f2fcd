import type { MouseEvent, ReactNode } from "react";
import type { LineUp } from "../../controller/messages/video-review.js";
import { downfield, yardLineXMm, type Area } from "../../geometry/field.js";
import type { Point } from "../../geometry/pose.js";
import type { Track } from "../../geometry/track.js";
import type { Formation } from "../../rules/buzzball/formation.js";
import { boxOf, outlinePoints, viewBoxOf } from "../field/drawing.js";

/** The view is cut down to the players and this much around them, so that a finger can tell one from the next. */
const AROUND_MM = 45;

interface LineUpViewProps {
  readonly lineUp: LineUp;
  readonly formation: Formation | null;
  readonly carrier: Track | undefined;
  readonly wholeField: boolean;
  /** A tap on a player, or with none on the bare field. */
  readonly onTap: (at: Point, track?: Track) => void;
}

function aroundPlayers({ area, tracks }: LineUp): Area {
  if (tracks.length === 0) return area;
  const xs = tracks.map(({ pose }) => pose.xMm);
  return {
    ...area,
    leftMm: Math.max(area.leftMm, Math.min(...xs) - AROUND_MM),
    rightMm: Math.min(area.rightMm, Math.max(...xs) + AROUND_MM),
  };
}

/** The first frame as if from straight above, with the bases that were found in it. */
export function LineUpView({ lineUp, formation, carrier, wholeField, onTap }: LineUpViewProps): ReactNode {
  const { field, area, jpegBase64, tracks } = lineUp;
  const onFieldTap = ({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>): void => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    onTap({ xMm: x, yMm: -y });
  };
  const markOf = (track: Track): string => {
    if (track === carrier) return "Ball";
    if (track.id === formation?.quarterback) return "QB";
    return track.jersey === "dark" ? "O" : "X";
  };
  const side = formation === null ? 0 : downfield(formation.attacking).x;
  return (
    <svg
      className="line-up"
      role="group"
      aria-label="The field"
      viewBox={viewBoxOf(boxOf(wholeField ? area : aroundPlayers(lineUp)))}
      onClick={onFieldTap}
    >
      <image href={`data:image/jpeg;base64,${jpegBase64}`} {...boxOf(area)} preserveAspectRatio="none" />
      {formation !== null && (
        <path
          className="scrimmage"
          d={`M${yardLineXMm(field, formation.lineOfScrimmage)} ${field.widthMm / 2}v${-field.widthMm - 10}h${30 * side}m${-7 * side} -6l${7 * side} 6l${-7 * side} 6`}
        />
      )}
      {tracks.map((track, index) => (
        <g
          key={track.id}
          role="button"
          tabIndex={0}
          aria-label={`${track.jersey === "dark" ? "Offense" : "Defense"}, base ${index + 1}`}
          aria-pressed={track === carrier}
          data-jersey={track.jersey}
          onClick={(event) => {
            event.stopPropagation();
            onTap(track.pose, track);
          }}
          onKeyDown={({ key }) => (key === "Enter" || key === " " ? onTap(track.pose, track) : undefined)}
        >
          <polygon points={outlinePoints(track)} />
          <g transform={`translate(${track.pose.xMm} ${-track.pose.yMm})`}>
            <path
              transform={`rotate(${-track.pose.headingDeg})`}
              d={`M${track.outline.lengthMm / 2 - 4} -3l4 3l-4 3z`}
            />
            {track === carrier && <circle r={0.8 * track.outline.lengthMm} />}
            <text>{markOf(track)}</text>
          </g>
        </g>
      ))}
    </svg>
  );
}
