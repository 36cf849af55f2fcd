import type { Pose } from "../../geometry/pose.js";
import { clamp } from "../../geometry/statistics.js";
import { FIGURE_MM, Figures } from "../fitting/figures.js";
import { RIM_POINTS } from "../fitting/rim.js";
import type { Still } from "./find.js";

/** With its arms, a neighbor's figure can account for foreground this far from its body's line. */
const NEIGHBOR_RADIUS_MM = 9;

/**
 * From 0 to 1: how surely something stands here, other than a neighbor leaning over. A shell that matches the turf
 * is given away by its figure, and a figure that matches the paint by its shell.
 */
export function presence({ view, foreground, fitter }: Still, pose: Pose): number {
  const at = fitter.place(view, pose);
  const figures = new Figures(at, view.standing);
  const shows = (alongMm: number, acrossMm: number, aboveDeckMm: number): number => {
    const strength = foreground.at(
      view,
      at.boardXMm(alongMm, acrossMm),
      at.boardYMm(alongMm, acrossMm),
      at.deckMm + aboveDeckMm,
    );
    const neighbors = figures.neighborsHide(
      alongMm - aboveDeckMm * at.leanAlong,
      acrossMm - aboveDeckMm * at.leanAcross,
      NEIGHBOR_RADIUS_MM,
    );
    return neighbors ? 0.15 * strength : strength;
  };
  let body = 0;
  for (const heightMm of [FIGURE_MM.knees - 3, FIGURE_MM.belt, FIGURE_MM.shoulders]) {
    for (let i = 0; i < 9; i++) body += shows(3 * (i % 3) - 2, 3 * Math.floor(i / 3) - 3, heightMm - at.deckMm) / 27;
  }
  let shell = 0;
  const { planes } = fitter.typicalRim;
  for (let point = 0; point < RIM_POINTS; point += 3)
    shell += (3 * shows(0.8 * planes[point], 0.8 * planes[RIM_POINTS + point], 0)) / RIM_POINTS;
  // A figure needs something to stand on: a point ahead of another base has that base's figure where its own would be.
  const feet = (shows(-2, 0, 1) + shows(2, 0, 1) + shows(0, 2.5, 1) + shows(0, -2.5, 1)) / 4;
  body *= Math.min(1, 0.4 + 2 * feet);
  return clamp((Math.max(body, shell) - 0.35) / 0.3, 0, 1);
}
