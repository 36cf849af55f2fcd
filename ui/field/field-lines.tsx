import type { ReactNode } from "react";
import type { TableState } from "../../controller/messages/table-state.js";
import { downfield, inbounds, yardLineXMm, type Field } from "../../geometry/field.js";

interface LineProps {
  readonly field: Field;
  readonly yardLine: number;
  readonly name: string;
  readonly className: string;
  /** Which side of the field its name is written on: -1 for the far side. */
  readonly side: -1 | 1;
}

function Line({ field, yardLine, name, className, side }: LineProps): ReactNode {
  if (yardLine < -field.endZoneYards || yardLine > field.lengthYards + field.endZoneYards) return null;
  const halfMm = field.widthMm / 2;
  const tabMm = name.length * 7 + 14;
  const xMm = yardLineXMm(field, yardLine);
  const farthestTabMm = inbounds(field).rightMm - tabMm / 2;
  const tabXMm = Math.min(Math.max(xMm, -farthestTabMm), farthestTabMm);
  return (
    <g className={`field-line ${className}`}>
      <line x1={xMm} x2={xMm} y1={-halfMm} y2={halfMm} />
      <rect x={tabXMm - tabMm / 2} y={side * (halfMm + 3) - 8.5} width={tabMm} height={17} rx={2} />
      <text x={tabXMm} y={side * (halfMm + 3)}>
        {name}
      </text>
    </g>
  );
}

/** The lines that television would paint: scrimmage, the rulebook's limits, and where the ball ended up. */
export function FieldLines({ state: { game, snap, limits } }: { readonly state: TableState }): ReactNode {
  const { field, play } = game;
  const scrimmage = downfield(snap.attacking).x > 0 ? "Scrimmage →" : "← Scrimmage";
  const spot = play?.result?.spot ?? play?.waiting.at(0)?.spot;
  return (
    <>
      {limits.map((limit) => (
        <Line key={limit.name} {...limit} field={field} className="limit" side={-1} />
      ))}
      <Line field={field} yardLine={snap.lineOfScrimmage} name={scrimmage} className="scrimmage" side={-1} />
      {spot !== undefined && <Line field={field} yardLine={spot} name="Spot" className="spot" side={1} />}
    </>
  );
}
