/** The ground of the catalog's worked cases: a 100-yard field on which a base is four yards long. */
import type { Jersey, Track } from "../../../../geometry/track.js";
import { USUAL_HOUSE } from "../../../../rules/eleven-a-side/house.js";
import type { StillBoard } from "../../../../rules/eleven-a-side/stance.js";
import { base, FIELD } from "../../core/examples.js";

const YARD_MM = 7.5;

export const TERMS = { field: { ...FIELD, yardMm: YARD_MM }, house: USUAL_HOUSE };

/** A base whose front is so many yards beyond a line of scrimmage at midfield. */
export const at = (id: string, frontYards: number, yMm: number, jersey: Jersey = "dark"): Track =>
  base(id, jersey, frontYards * YARD_MM - 15, yMm);

export const boardOf = (tracks: readonly Track[]): StillBoard => ({
  offense: "dark",
  ...TERMS,
  lineOfScrimmage: 50,
  attacking: "right",
  tracks,
});

/** The same board with the teams going the other way. */
export const turnedAround = (board: StillBoard): StillBoard => ({
  ...board,
  attacking: "left",
  lineOfScrimmage: 100 - board.lineOfScrimmage,
  tracks: board.tracks.map((track) => ({
    ...track,
    pose: { xMm: -track.pose.xMm, yMm: -track.pose.yMm, headingDeg: track.pose.headingDeg + 180 },
  })),
});
