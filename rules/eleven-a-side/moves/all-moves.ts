import { MoveTable } from "../../core/move-table.js";
import { STOP_RULES } from "../detectors/stop-rules.js";
import { AT_THE_STOP } from "./at-the-stop.js";
import { CALLING } from "./calling.js";
import { CARRYING, downByRule } from "./carrying.js";
import { CATCHING } from "./catching.js";
import { CLOCK_MOVES } from "./clock.js";
import { FLAGS } from "./flags.js";
import { GETTING_SET } from "./getting-set.js";
import { KICKING } from "./kicking.js";
import { PERIODS } from "./periods.js";

const GROUPS = [CALLING, GETTING_SET, AT_THE_STOP, CATCHING, CARRYING, KICKING, PERIODS, CLOCK_MOVES, FLAGS];

const RULES_WITHOUT_MOVES = STOP_RULES.filter(
  ({ topic }) => topic.stopsBoard && !GROUPS.some((group) => topic.kind in group),
);

export const MOVES = new MoveTable([
  ...GROUPS,
  ...RULES_WITHOUT_MOVES.map((rule) => ({ [rule.topic.kind]: downByRule(rule) })),
]);
