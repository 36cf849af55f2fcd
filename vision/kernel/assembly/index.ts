/**
 * Vision's work on pixels, in AssemblyScript, which compiles to WebAssembly SIMD. Its callers, ../kernel.ts and the
 * recorder's recoding, write inputs straight into the buffers whose addresses are exported here, and read results from them.
 */
import { deck } from "./deck";
import { map } from "./deck-map";
import { ForegroundSamples, compareRun } from "./foreground";
import { light } from "./illumination";
import { allocateLightSamples } from "./light-measurement";
import { Floats, floats } from "./lanes";
import { empty, frame } from "./picture";
import { allocatePicture } from "./picture-slot";
import { result } from "./placed-base";

export { boardColors, readBoardColors } from "./board-colors";
export { prepareEquations, solveEquations } from "./equations";
export { pairReports } from "./collisions";
export { measureMiddle, measurePresence } from "./presence";
export { knotPrecision, summarizeReadings, update, updateCamera, updateSigmas } from "./camera-update";
export { readDeck } from "./deck";
export { blurForeground } from "./deck-map";
export { bias } from "./edge-bias";
export { readEdges } from "./edge-reading";
export { clearance, evidenceMatrix, evidenceVector, gatherEvidence } from "./evidence";
export { alignTemplate, chooseChromaMix, compareTemplate, deriveTemplate, similarity } from "./template";
export { points } from "./foreground";
export { findUnexplained, footprints, useSeenFootprints, showsBase, unexplained } from "./unexplained";
export { measureLight } from "./light-measurement";
export { searched, searchTemplate } from "./template-search";
export { mapDecks } from "./mapping";
export { fitOutline } from "./outline-fit";
export { place, setView, standing } from "./placing";
export { fusePlate } from "./plate";
export { probes, readProbes } from "./probes";
export { allocateRows, recodeChroma, recodeLuma } from "./recoding";
export { allocateReduction, reduceRow } from "./reduction";
export { readShell } from "./shell";
export { estimate, sizePrior } from "./estimate";
export { isBehindNeighbor, result, rim, placed } from "./placed-base";
export { peaks, findPeaksInSquare, voteForRim } from "./votes";
export * from "./inferring/index";
export * from "./tracking/index";
export { allocateTileBytes, readTile, setTileShape, tileDifference, writeTile } from "./tiles";

const point = new ForegroundSamples(1);

function address(buffer: Floats): f64 {
  return f64(changetype<usize>(buffer));
}

/** Each of the three exported allocators is called once, and leaves the addresses of its buffers in `result`. */
export function allocatePictures(widthPx: i32, heightPx: i32): void {
  allocatePicture(frame, widthPx, heightPx, 0);
  allocatePicture(empty, widthPx, heightPx, 3);
}

export function allocateDeck(stride: i32, rows: i32, pitchMm: f32): void {
  deck.allocate(stride, rows, pitchMm);
  result[0] = address(deck.lattice);
  result[1] = address(deck.template);
  result[2] = address(deck.seen.luma);
  result[3] = address(deck.seen.cb);
  result[4] = address(deck.seen.cr);
  result[5] = address(deck.shows);
  result[6] = address(deck.matches);
}

export function allocateBoard(width: i32, height: i32, columns: i32, rows: i32, cellMm: f32): void {
  map.allocate(width, height);
  light.columns = columns;
  light.rows = rows;
  light.cellMm = cellMm;
  light.leftMm = (-cellMm * f32(columns)) / 2;
  light.nearMm = (-cellMm * f32(rows)) / 2;
  light.gains = floats(2 * columns * rows);
  light.gains.fill(1);
  allocateLightSamples();
  result[0] = address(map.blurred);
}

/** How surely one point shows something other than the board. Leaves the colors seen and expected in `result`. */
export function foregroundAt(xMm: f32, yMm: f32, heightMm: f32): f32 {
  compareRun(xMm, yMm, heightMm, 0, 1, point, 0);
  result[0] = point.seen.luma[0];
  result[1] = point.seen.cb[0];
  result[2] = point.seen.cr[0];
  result[3] = point.expected.luma[0];
  result[4] = point.expected.cb[0];
  result[5] = point.expected.cr[0];
  return point.strength[0];
}

export function setFlicker(flicker: f32): void {
  light.flicker = flicker;
}
