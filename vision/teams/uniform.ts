import type { PaintColor } from "../../geometry/look.js";
import type { Pose } from "../../geometry/pose.js";
import type { SearchFrame } from "../finding/search-frame.js";
import { FIGURE_MM } from "../fitting/occlusions.js";
import { CROUCH_MM } from "../kernel/portable.js";
import { sameShell } from "../fitting/shell.js";
import { TURF_GREENNESS } from "./thresholds.js";

/** A helmet's middle, and how much it covers. It is often the opposite shade to the jersey. */
const HELMET = { alongMm: CROUCH_MM + 1, heightMm: FIGURE_MM.top - 4, radiusMm: 3.6 };

/** The colors that one figure shows. */
export interface Uniform {
  readonly jersey: readonly PaintColor[];
  readonly helmet: readonly PaintColor[];
}

/** Reads a figure's back, shoulders and helmet, leaving out the board, its own shell and its neighbors. */
export function uniformOf({ view, foreground, fitter }: SearchFrame, pose: Pose, shell: PaintColor): Uniform {
  const at = fitter.kernel.place(view, pose);
  const { seen, expected } = foreground;
  const all: PaintColor[] = [];
  const jersey: PaintColor[] = [];
  const helmet: PaintColor[] = [];
  for (const heightMm of [FIGURE_MM.belt + 3, FIGURE_MM.shoulders]) {
    const aboveMm = heightMm - at.deckMm;
    const toHelmetMm = HELMET.heightMm - heightMm;
    for (let alongMm = CROUCH_MM - 4.5; alongMm <= CROUCH_MM + 4.5; alongMm += 1.5) {
      for (let acrossMm = -6; acrossMm <= 6; acrossMm += 1.5) {
        const fromHelmetMm = Math.hypot(
          alongMm - HELMET.alongMm + toHelmetMm * at.leanAlong,
          acrossMm + toHelmetMm * at.leanAcross,
        );
        const isHelmet = fromHelmetMm < HELMET.radiusMm;
        if (!isHelmet && alongMm > CROUCH_MM + 3) continue;
        const strength = foreground.at(view, at.boardXMm(alongMm, acrossMm), at.boardYMm(alongMm, acrossMm), heightMm);
        const color: PaintColor = [seen[0] / view.gain, seen[1] / view.gain, seen[2] / view.gain];
        const isCentral = isHelmet || (Math.abs(acrossMm) <= 3 && alongMm <= CROUCH_MM);
        // Turf in a figure's shadow is not foreground either, but a jersey may match the art.
        const onBoard = strength < 0.5 && !(isCentral && expected[2] > -TURF_GREENNESS);
        const onShell = sameShell(color, shell) && (Math.hypot(shell[1], shell[2]) > 15 || !isCentral);
        const behind = fitter.kernel.run.isBehindNeighbor(alongMm, acrossMm, aboveMm, 4) === 1;
        if (!isHelmet) all.push(color);
        if (!onBoard && !behind && !onShell) (isHelmet ? helmet : jersey).push(color);
      }
    }
  }
  return { jersey: jersey.length > all.length / 6 ? jersey : all, helmet };
}
