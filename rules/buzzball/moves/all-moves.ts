import { MoveTable } from "../../core/move-table.js";
import { AT_THE_STOP } from "./at-the-stop.js";
import { CALLING } from "./calling.js";
import { CARRYING } from "./carrying.js";
import { CATCHING } from "./catching.js";
import { FLAGS } from "./flags.js";
import { GETTING_SET } from "./getting-set.js";
import { KICKING } from "./kicking.js";
import { PERIODS } from "./periods.js";

export const MOVES = new MoveTable([CALLING, GETTING_SET, AT_THE_STOP, CATCHING, CARRYING, KICKING, PERIODS, FLAGS]);
