import { outlinePolygon } from "../../../../geometry/outline.js";
import { onBoard, type Point } from "../../../../geometry/pose.js";
import type { Track } from "../../../../geometry/track.js";
import type { Shot } from "./shots.js";

const EDGES_PER_CORNER = 6;
const CONTACT_RING_MM = 4;

/** These are the strokes of the pages' close-ups. */
const STROKES = {
  edge: 'stroke="#000a" stroke-width="5"',
  subject: 'stroke="#35e6ff" stroke-width="3"',
  other: 'stroke="#ff7ae6" stroke-width="3" stroke-dasharray="9 5"',
  bystander: 'stroke="#fff8" stroke-width="1"',
  limit: 'stroke="#ff9f45" stroke-width="3" stroke-dasharray="14 8"',
  contact: 'stroke="#fff" stroke-width="3"',
};

/** An SVG of a shot's outlines, to lay over its picture. It holds only numbers. */
export function outlinesSvg(
  { area, bases, concerned, line, contact }: Shot,
  widthPx: number,
  heightPx: number,
): string {
  const pxPerMm = widthPx / (area.rightMm - area.leftMm);
  const toPx = ({ xMm, yMm }: Point): number[] => [(xMm - area.leftMm) * pxPerMm, (area.farMm - yMm) * pxPerMm];
  const polygon = (points: readonly Point[], stroke: string): string =>
    `<polygon points="${points.map((point) => toPx(point).join()).join(" ")}" ${stroke}/>`;
  const rim = ({ outline, pose }: Track, stroke: string): string =>
    polygon(
      outlinePolygon(outline, EDGES_PER_CORNER).map(({ xMm, yMm }) => onBoard(pose, xMm, yMm)),
      stroke,
    );
  // A hidden base's pose is a guess, so it is not drawn.
  const visible = bases.filter(({ state }) => state !== "hidden");
  const shapes = [
    ...visible.filter(({ id }) => !concerned.includes(id)).map((base) => rim(base, STROKES.bystander)),
    ...visible
      .filter(({ id }) => concerned.includes(id))
      .map((base) => rim(base, STROKES.edge) + rim(base, base.id === concerned[0] ? STROKES.subject : STROKES.other)),
  ];
  if (line !== undefined) {
    const [x, y] = toPx(line.through);
    const path = line.direction.x === 0 ? `M0 ${y}H${widthPx}` : `M${x} 0V${heightPx}`;
    shapes.push(`<path d="${path}" ${STROKES.limit}/>`);
  }
  if (contact !== undefined) {
    const [x, y] = toPx(contact);
    shapes.push(`<circle cx="${x}" cy="${y}" r="${CONTACT_RING_MM * pxPerMm}" ${STROKES.contact}/>`);
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${widthPx}" height="${heightPx}" fill="none">${shapes.join("")}</svg>`;
}
