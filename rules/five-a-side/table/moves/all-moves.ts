import { MoveTable } from "../../../core/move-table.js";
import { CARRYING } from "./carrying.js";
import { FUMBLES } from "./fumbles.js";
import { GETTING_SET } from "./getting-set.js";
import { LOTS } from "./lots.js";
import { PASSING } from "./passing.js";

export const MOVES = new MoveTable([LOTS, GETTING_SET, PASSING, CARRYING, FUMBLES]);
