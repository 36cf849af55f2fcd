/** The positions that a roster may give, and the places in a line-up where they play. */
import type { Jersey } from "../../geometry/track.js";
import type { Coach } from "./seats.js";

export const POSITIONS = {
  quarterbacks: ["QB"],
  backs: ["RB", "HB", "TB", "FB"],
  receivers: ["WR", "TE"],
  offensiveLine: ["OL", "C", "G", "OG", "LG", "RG", "T", "OT", "LT", "RT"],
  defensiveLine: ["DE", "DT", "NT", "DL"],
  linebackers: ["LB", "MLB", "ILB", "OLB"],
  secondary: ["CB", "S", "FS", "SS", "DB"],
  kickers: ["K", "PK", "P"],
  returners: ["KR", "PR"],
} as const satisfies Record<string, readonly string[]>;

const { quarterbacks, backs, receivers, offensiveLine, defensiveLine, linebackers, secondary, returners } = POSITIONS;

export const DEFENDERS: readonly string[] = [...defensiveLine, ...linebackers, ...secondary];

/** For each part of a line-up, the positions that usually stand there and those that may. Null allows anyone. */
const GROUPS = {
  quarterback: { usual: quarterbacks, possible: quarterbacks },
  backfield: { usual: backs, possible: backs },
  receivers: { usual: receivers, possible: [...receivers, ...backs] },
  "offensive-line": { usual: offensiveLine, possible: offensiveLine },
  "defensive-line": { usual: defensiveLine, possible: DEFENDERS },
  linebackers: { usual: linebackers, possible: DEFENDERS },
  secondary: { usual: secondary, possible: DEFENDERS },
  returner: { usual: returners, possible: null },
  "kick-team": { usual: [], possible: null },
} satisfies Record<string, { usual: readonly string[]; possible: readonly string[] | null }>;

export type LineUpGroup = keyof typeof GROUPS;

/** Where a base lined up, as his own side sees it. */
export interface LineUpPlace {
  readonly coach: Coach;
  readonly jersey: Jersey;
  readonly group: LineUpGroup;
  /** The distance back from his side's foremost player. */
  readonly depthYards: number;
  readonly leftYards: number;
}

/** The places of the bases on the board, by track id. */
export type LineUpPlaces = ReadonlyMap<string, LineUpPlace>;

const KNOWN: readonly string[] = Object.values(POSITIONS).flat();

const hasAny = (positions: readonly string[], wanted: readonly string[]): boolean =>
  positions.some((position) => wanted.includes(position));

export const usuallyPlaysIn = (group: LineUpGroup, positions: readonly string[]): boolean =>
  hasAny(positions, GROUPS[group].usual);

/** A player with no position, or with one of his league's own, may play anywhere. */
export function mayPlayIn(group: LineUpGroup, positions: readonly string[]): boolean {
  const { possible } = GROUPS[group];
  const isFree = positions.length === 0 || positions.some((position) => !KNOWN.includes(position));
  return possible === null || isFree || hasAny(positions, possible);
}
