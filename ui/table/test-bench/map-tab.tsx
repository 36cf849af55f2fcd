import type { ReactNode } from "react";
import type { BoardMap, MapCell, MapSlope } from "../../../controller/messages/board-map.js";
import { inbounds } from "../../../geometry/field.js";
import { boxOf, viewBoxOf } from "../../shared/field/drawing.js";
import { Loading } from "../../shared/loading.js";
import { counted } from "../../shared/words.js";
import type { TableProps } from "../client/table-props.js";
import { PaintedField } from "../field/painted-field.js";
import { useBenchJson } from "./use-bench-json.js";

const HOW_TO =
  "Run several bases from both ends, and change their lanes each time. A place needs three runs across it, and a slope needs runs both ways.";

const DOWNHILL = { x: ["the right goal", "the left goal"], y: ["the far sideline", "the near sideline"] };
const AXIS_WORDS = { x: "End to end", y: "Side to side" };

function Cell({ area, verdict, speedShare }: MapCell): ReactNode {
  const box = boxOf(area);
  const isOdd = speedShare !== null && verdict !== "usual";
  return (
    <g className="map-cell" data-verdict={verdict}>
      <rect {...box} />
      {verdict !== "usual" && (
        <text x={box.x + box.width / 2} y={box.y + box.height / 2} fontSize={0.42 * Math.min(box.width, box.height)}>
          {isOdd ? Math.round(100 * speedShare.value) : "?"}
        </text>
      )}
    </g>
  );
}

function slopeInWords(axis: "x" | "y", { verdict, mmPerS }: MapSlope): string {
  if (mmPerS === null) return "there are too few runs to tell.";
  if (verdict === "level") return "it is level.";
  const size = `${Math.abs(mmPerS.value).toFixed(1)} ± ${(2 * mmPerS.sigma).toFixed(1)} mm/s`;
  return `bases slide toward ${DOWNHILL[axis][mmPerS.value > 0 ? 0 : 1]} at ${size}.`;
}

function Findings({ cells, runs, slope }: BoardMap): ReactNode {
  const count = (verdict: MapCell["verdict"]): number => cells.filter((cell) => cell.verdict === verdict).length;
  return (
    <section className="card" aria-label="The board">
      <h2>From {counted(runs, "run")}</h2>
      <p>
        Of {cells.length} places, {count("fast")} are fast, {count("slow")} slow, {count("dead")} dead, {count("usual")}{" "}
        usual and {count("unknown")} not yet known.
      </p>
      {(["x", "y"] as const).map((axis) => (
        <p key={axis}>
          {AXIS_WORDS[axis]}, {slopeInWords(axis, slope[axis])}
        </p>
      ))}
      <p className="quiet">A number is the speed there, where 100 is usual. {HOW_TO}</p>
    </section>
  );
}

/** The board's own fast places, dead spots and slope, from the bench's speed runs. */
export function MapTab({ client }: TableProps): ReactNode {
  const { value, fault } = useBenchJson<{ readonly map: BoardMap | null }>(client, "map");
  if (value === null) return <Loading fault={fault}>Mapping the board…</Loading>;
  const { map } = value;
  if (map === null) return <p className="card">The map is made from the runs under Speed. {HOW_TO}</p>;
  return (
    <div className="bench-run">
      <div className="field bench-field">
        <svg viewBox={viewBoxOf(boxOf(inbounds(map.field)))} role="img" aria-label="The map of the board">
          <PaintedField field={map.field} />
          {map.cells.map((cell, index) => (
            <Cell key={index} {...cell} />
          ))}
        </svg>
      </div>
      <Findings {...map} />
    </div>
  );
}
