import type { ReactNode } from "react";
import type { BenchFlaw, FigureName } from "../../../controller/messages/test-bench.js";

export const FIGURE_WORDS: Readonly<Record<FigureName, { readonly label: string; readonly unit: string }>> = {
  speedMmPerS: { label: "Speed", unit: "mm/s" },
  distanceMm: { label: "Distance", unit: "mm" },
  driftMm: { label: "Drift", unit: "mm" },
  turnDeg: { label: "Turn", unit: "deg" },
  pushMm: { label: "Push", unit: "mm" },
};

const FLAW_WORDS: Readonly<Record<BenchFlaw, string>> = {
  lost: "Lost by the camera",
  fell: "Fell",
  "hit-base": "Hit another base",
  "hit-frame": "Reached the frame",
  slipped: "Slipped off its opponent",
};

export const flawsInWords = (flaws: readonly BenchFlaw[]): string => flaws.map((flaw) => FLAW_WORDS[flaw]).join(". ");

export const hasSides = (figure: FigureName): boolean => figure === "driftMm" || figure === "turnDeg";

function valueInWords(figure: FigureName, value: number): string {
  const size = Math.abs(value).toFixed(1);
  if (Number(size) === 0) return size;
  if (hasSides(figure)) return `${size}\u00a0${value > 0 ? "L" : "R"}`;
  return value < 0 ? `−${size}` : size;
}

interface FigureValueProps {
  readonly figure: FigureName;
  readonly reading?: { readonly value: number; readonly error: number | null } | null;
}

/** A figure with its error bar, which is rounded up. */
export function FigureValue({ figure, reading = null }: FigureValueProps): ReactNode {
  if (reading === null) return <span className="quiet">none</span>;
  const { value, error } = reading;
  return (
    <span className="bench-figure">
      <b>{valueInWords(figure, value)}</b>{" "}
      <small>{error === null ? "one run" : `±\u00a0${(Math.ceil(10 * error) / 10).toFixed(1)}`}</small>
    </span>
  );
}

export function FigureHeading({ figure }: { readonly figure: FigureName }): ReactNode {
  const { label, unit } = FIGURE_WORDS[figure];
  return (
    <>
      {label} <small>{unit}</small>
    </>
  );
}
