import { useRef, useState, type PointerEvent, type ReactNode } from "react";
import { clamp } from "../../../geometry/statistics.js";
import { PAINT_LIMITS, type Paint } from "../../../rules/five-a-side/league/athlete.js";
import { Field } from "../../desk/parts/form.js";
import { pointIn } from "./pointer.js";

/** A stroke takes a new point once the pointer has gone this far. */
const SPACING = 3;

export interface PaintShopProps {
  readonly paint: Paint;
  readonly teamColor: string;
  readonly onChange: (paint: Paint) => void;
}

export function PaintShop({ paint, teamColor, onChange }: PaintShopProps): ReactNode {
  const [color, setColor] = useState("#d9261c");
  const isDrawing = useRef(false);
  const { strokes } = paint;
  const draw = (event: PointerEvent<SVGSVGElement>): void => {
    const pointed = pointIn(event);
    const [x, y] = [pointed.x, pointed.y].map((value) => Math.round(clamp(value, 0, PAINT_LIMITS.across)));
    if (event.type === "pointerdown") {
      isDrawing.current = strokes.length < PAINT_LIMITS.strokes;
      event.currentTarget.setPointerCapture(event.pointerId);
      if (isDrawing.current) onChange({ ...paint, strokes: [...strokes, { color, points: [[x, y]] }] });
      return;
    }
    const points = strokes.at(-1)?.points ?? [];
    const [lastX, lastY] = points.at(-1) ?? [x, y];
    if (
      !isDrawing.current ||
      event.buttons === 0 ||
      points.length >= PAINT_LIMITS.pointsInStroke ||
      Math.hypot(x - lastX, y - lastY) < SPACING
    )
      return;
    onChange({ ...paint, strokes: strokes.with(-1, { color, points: [...points, [x, y]] }) });
  };
  return (
    <>
      <svg
        className="pad paint-pad"
        viewBox="0 0 100 100"
        role="img"
        aria-label="Draw here"
        onPointerDown={draw}
        onPointerMove={draw}
      >
        <rect width={100} height={100} fill={paint.color} />
        {strokes.map(({ color: stroke, points }, index) => (
          <polyline key={index} stroke={stroke} points={[points[0], ...points].join(" ")} />
        ))}
        <path d="M0,0H100V24H0ZM0,63H100V100H0Z" fill={teamColor} />
      </svg>
      <div className="entry-form">
        <Field
          label="Coat"
          type="color"
          value={paint.color}
          onChange={({ target }) => onChange({ ...paint, color: target.value })}
        />
        <Field label="Brush" type="color" value={color} onChange={({ target }) => setColor(target.value)} />
        <button onClick={() => onChange({ ...paint, strokes: strokes.slice(0, -1) })}>Undo</button>
        <button onClick={() => onChange({ ...paint, strokes: [] })}>Clear</button>
      </div>
      <p className="quiet">
        {strokes.length} of {PAINT_LIMITS.strokes} strokes. Paint changes nothing but his looks.
      </p>
    </>
  );
}
