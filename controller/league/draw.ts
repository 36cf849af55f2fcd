import { createHash } from "node:crypto";
import { nameKey } from "../../competition/names.js";

/** five.standings, five.house.seed: a team's lot, which anyone can work out from the published seed. The lowest comes first. */
export const drawOf = (seed: string, team: string): number =>
  createHash("sha256")
    .update(`${seed}:${nameKey(team)}`)
    .digest()
    .readUIntBE(0, 6);
