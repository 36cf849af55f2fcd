import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

interface Address {
  readonly value: number;
}

/** What assembly/index.ts exports, where each is described. A buffer is exported as its address. */
export interface KernelExports {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
  readonly result: Address;
  readonly estimate: Address;
  readonly sizePrior: Address;
  readonly placed: Address;
  readonly rim: Address;
  readonly standing: Address;
  readonly attempt: Address;
  readonly unfollowed: Address;
  readonly boardColors: Address;
  readonly pairReports: Address;
  readonly points: Address;
  readonly footprints: Address;
  readonly unexplained: Address;
  readonly bias: Address;
  readonly clearance: Address;
  readonly evidenceMatrix: Address;
  readonly evidenceVector: Address;
  readonly searched: Address;
  readonly peaks: Address;
  readonly probes: Address;
  readonly update: Address;
  readonly updateSigmas: Address;
  readonly knotPrecision: Address;
  allocatePictures(widthPx: number, heightPx: number): void;
  allocateDeck(stride: number, rows: number, pitchMm: number): void;
  allocateBoard(width: number, height: number, columns: number, rows: number, cellMm: number): void;
  allocateSlots(): void;
  setView(standingCount: number, gain: number, deckMm: number, blurMm: number, sigmaMm: number): void;
  place(): void;
  isBehindNeighbor(alongMm: number, acrossMm: number, aboveMm: number, radiusMm: number): number;
  readProbes(
    first: number,
    stride: number,
    count: number,
    stepMm: number,
    searchMm: number,
    longOnly: boolean,
    leastExplained: number,
  ): void;
  updateCamera(freedom: number, scaleMm: number, wobblePx: number, rowsApartPx: number): void;
  summarizeReadings(withinMm: number): void;
  setFlicker(flicker: number): void;
  foregroundAt(xMm: number, yMm: number, heightMm: number): number;
  showsBase(count: number, xMm: number, yMm: number, deckMm: number, overhangMm: number): number;
  readBoardColors(isEmpty: boolean, count: number, lumaScale: number, chromaScale: number): void;
  useSeenFootprints(count: number): number;
  findUnexplained(count: number, footprintCount: number, overhangMm: number): number;
  prepareEquations(size: number): void;
  solveEquations(): void;
  measureMiddle(): number;
  measurePresence(luma: number, cb: number, cr: number, support: number): void;
  measureLight(frameGain: number): void;
  mapDecks(leftMm: number, nearMm: number, deckMm: number): void;
  blurForeground(reachMm: number): void;
  voteForRim(): void;
  findPeaksInSquare(corner: number, toFigure: number, footX: number, footY: number): number;
  readShell(luma: number, cb: number, cr: number): void;
  readEdges(luma: number, cb: number, cr: number, searchMm: number, firstPoint: number, stride: number): void;
  fitOutline(unknowns: number): number;
  gatherEvidence(): void;
  fusePlate(lengthMm: number, widthMm: number, shellLuma: number): number;
  readDeck(): void;
  similarity(mostChange: number, step: number): number;
  compareTemplate(mostChange: number): number;
  chooseChromaMix(): void;
  deriveTemplate(shadeShare: number): void;
  alignTemplate(firstRound: number): void;
  expectBodies(count: number, seconds: number): void;
  followBodies(count: number, seconds: number): number;
  settleBodies(count: number, seconds: number, areSame: boolean): number;
  countBodies(count: number): void;
  isOffCourse(slot: number): number;
  acceptCourses(count: number, seconds: number): void;
  learnTemplates(count: number): void;
  noteSteps(count: number, seconds: number): void;
  forgetSteps(count: number): void;
  isFrozen(count: number): number;
  predictBody(slot: number, seconds: number): void;
  coastBody(slot: number, seconds: number): void;
  fitBody(slot: number, firstPoint: number, stride: number): void;
  acceptAttempt(slot: number, seconds: number, isCrowded: boolean): void;
  searchTemplate(places: number, stride: number): void;
  setTileShape(widthPx: number, heightPx: number, chromaWidthPx: number, chromaHeightPx: number, rows: number): void;
  allocateTileBytes(bytes: number): number;
  readTile(picture: number, xPx: number, yPx: number, to: number, stride: number): void;
  writeTile(from: number, stride: number, picture: number, xPx: number, yPx: number): void;
  tileDifference(first: number, second: number): number;
  allocateRows(widthPx: number): void;
  recodeChroma(count: number, towardNext: number, ...mix: number[]): void;
  recodeLuma(count: number, black: number, gain: number): void;
  allocateReduction(widthPx: number, heightPx: number, toWidthPx: number, toHeightPx: number, blurPx: number): void;
  reduceRow(row: number): void;
  allocateGrid(
    columns: number,
    rows: number,
    cellMm: number,
    widthMm: number,
    lengthMm: number,
    stripes: number,
    stripeColumns: number,
  ): void;
  addView(widthPx: number, heightPx: number, gain: number): void;
  readGrid(leftPx: number, topPx: number, rightPx: number, bottomPx: number): void;
  guessBareBoard(): void;
  pieceBareBoard(): void;
  eraseCovered(): void;
  isAmidArt(cell: number): number;
  colorDissimilarity(luma: number, cb: number, cr: number, luma2: number, cb2: number, cr2: number): number;
}

/** Node has this global, but TypeScript declares it only for browsers. */
declare const WebAssembly: {
  readonly Module: new (bytes: Uint8Array) => object;
  readonly Instance: new (compiled: object) => { readonly exports: KernelExports };
};

let compiled: object | undefined;

/** A fresh copy of the kernel, with a memory of its own. package.json says where the build puts it. */
export function instantiate(): KernelExports {
  compiled ??= new WebAssembly.Module(readFileSync(createRequire(import.meta.url).resolve("#kernel")));
  return new WebAssembly.Instance(compiled).exports;
}
